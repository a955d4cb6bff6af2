# Diagnostics about a user's template. notation.yaml describes the shape of an entry.
# The examples run as `movec build example.moves --template list.txt.j2`.

template-error:
  summary: {en: A template has a mistake, ja: テンプレートに誤りがある}
  reason:
    en: A template that went on past a mistake would print a sheet with holes in it, so nothing is written.
    ja: 誤りを飛ばして続けると欠けたシートができてしまうので、何も書き出しません。
  message: {en: "this line of the template failed: {why}", ja: "テンプレートのこの行を実行できません({why})"}
  help:
    en: docs/templates.md says what each variable holds
    ja: 変数の内容は docs/templates.md に載っています
  cases:
    syntax:
      message: {en: "the template cannot be read: {why}", ja: "テンプレートを読み取れません({why})"}
      help:
        en: "a template is written in Jinja: `{{{{ move.name }}}}` prints a value, and `{{% for %}}` needs its `{{% endfor %}}`"
        ja: "テンプレートは Jinja で書きます。値は `{{{{ move.name }}}}` で表示し、`{{% for %}}` は `{{% endfor %}}` で閉じます"
    undefined:
      message: {en: "the template has no `{name}` here", ja: "ここでは `{name}` という名前は使えません"}
    not-found:
      message: {en: "`{name}` is not a bundled template", ja: "`{name}` という同梱のテンプレートはありません"}
      help: {en: "a template reads no other file, and may extend {known}", ja: "ほかのファイルは読み込めません。継承できるのは {known} です"}
    unsafe:
      message: {en: "a template may not do this: {why}", ja: "テンプレートでは許されない操作です({why})"}
      help: {en: use only the variables in docs/templates.md, ja: docs/templates.md に載っている変数だけを使ってください}
    too-much:
      message: {en: the template makes too much, ja: テンプレートの作るものが大きすぎます}
      help:
        en: look for a macro that calls itself without end, or a huge number; the output may be {most} MiB at most
        ja: 自分を呼び続けるマクロや巨大な数がないか確かめてください。出力は {most} MiB までです
    too-long:
      message: {en: "the template was still running after {seconds} seconds", ja: "テンプレートが{seconds}秒たっても終わりません"}
      help:
        en: it was stopped at this line; look for loops inside loops, or a macro that calls itself
        ja: この行で止めました。何重にもなったループや、自分を呼ぶマクロがないか確かめてください
  given: {example.moves: "Chop (Hard)\n  Default: Karate-2\n"}
  bad: {list.txt.j2: "{% for move in moves %}\n{{ move.nmae }}\n{% endfor %}\n"}
  good: {list.txt.j2: "{% for move in moves %}\n{{ move.name }}\n{% endfor %}\n"}
