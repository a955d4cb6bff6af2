"""Put things after what they depend on, without recursion."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def tangles(edges: Mapping[T, Sequence[T]]) -> Iterator[list[T]]:
    """The strongly connected components (Tarjan), each after all that it reaches."""
    order: dict[T, int] = {}
    lowest: dict[T, int] = {}  # holds only the nodes that are on the stack
    stack: list[T] = []
    for root in edges:
        if root in order:
            continue
        if all(map(order.__contains__, edges[root])):  # as when a file defines each base before it is used
            order[root] = len(order)
            yield [root]
            continue
        walk = [(root, iter(edges[root]))]
        while walk:
            node, onward = walk[-1]
            if node not in order:
                order[node] = lowest[node] = len(order)
                stack.append(node)
            for other in onward:
                if other not in order:
                    walk.append((other, iter(edges[other])))
                    break
                if other in lowest:
                    lowest[node] = min(lowest[node], order[other])
            else:
                walk.pop()
                if lowest[node] == order[node]:
                    yield _pop_down_to(node, stack, lowest)
                else:
                    lowest[walk[-1][0]] = min(lowest[walk[-1][0]], lowest[node])


def _pop_down_to(node: T, stack: list[T], lowest: dict[T, int]) -> list[T]:
    tangle: list[T] = []
    while node in lowest:
        tangle.append(stack.pop())
        del lowest[tangle[-1]]
    return tangle


def is_loop(tangle: Sequence[T], edges: Mapping[T, Sequence[T]]) -> bool:
    return len(tangle) > 1 or tangle[0] in edges[tangle[0]]


def shortest_loop(start: T, tangle: Sequence[T], edges: Mapping[T, Sequence[T]]) -> list[T]:
    """`start`, then each node on the shortest way back to it."""
    inside, came_from, waiting = set(tangle), {start: start}, [start]
    for node in waiting:
        if start in edges[node]:
            loop = [node]
            while loop[-1] != start:
                loop.append(came_from[loop[-1]])
            return loop[::-1]
        for other in edges[node]:
            if other in inside and other not in came_from:
                came_from[other] = node
                waiting.append(other)
    raise AssertionError("a tangle holds a loop through each of its nodes")
