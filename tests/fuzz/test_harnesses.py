"""Each fuzzing harness still runs, on its seeds and on some mutants of them. This needs no atheris."""

from importlib import import_module
from random import Random

import pytest

from tests.fuzz.mutation import HARNESSES, mutate, packed, unpacked


@pytest.mark.parametrize("name", HARNESSES)
def test_a_harness_gets_past_the_parser_with_seeds_and_with_mutants(name):
    harness, random = import_module(f"tests.fuzz.{name}"), Random(0)
    seeds = harness.seeds()
    accepted = [seed for seed in seeds if harness.run(*unpacked(packed(*seed)))]
    assert len(accepted) > len(seeds) / 4

    texts = [text for _, text in seeds]
    mutants = [mutate(*seed, harness.WORDS, texts, random) for seed in random.choices(accepted, k=40)]
    assert {harness.run(*mutant) for mutant in mutants if mutant not in seeds} == {True, False}
