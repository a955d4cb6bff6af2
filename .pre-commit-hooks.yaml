# Moves refer to each other across files, and movec.yaml says which files count,
# so both hooks take the whole project rather than the files of the commit.
- id: movec-check
  name: movec check
  description: Report every problem in the project's moves.
  entry: movec check
  language: python
  pass_filenames: false
  always_run: true

- id: movec-fmt
  name: movec fmt
  description: Lay the project's move files out in the standard way.
  entry: movec fmt
  language: python
  pass_filenames: false
  always_run: true
