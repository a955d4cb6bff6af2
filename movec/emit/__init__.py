"""Results out, as text or bytes. Nothing here writes a file.

- `movec build` gives a `job`, narrowed by `selection`, to one of the `targets`: `json_output`, `sheets`, `cards`,
  `spreadsheet`, `gcs` or `chat`; or to a `user_template`.
- `answers` holds what the other commands print.
- The rest is shared: `wording` and `computed` put values into words, `provenance` tells where they came from,
  `labels` names them, `markup` escapes them, and `omissions` names the moves that an output left out.
"""
