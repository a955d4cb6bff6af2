// Reads a JSON list of lines, and prints what BCDice answers to each: null when it rolls nothing.
const { readFileSync } = require("node:fs");
const { DynamicLoader } = require("bcdice");

new DynamicLoader().dynamicLoad(process.argv[2]).then((game) => {
  const answers = JSON.parse(readFileSync(0, "utf8")).map((line) => {
    const result = game.eval(line);
    return result && { text: result.text, dice: result.rands.length, judged: result.success || result.failure };
  });
  process.stdout.write(JSON.stringify(answers));
});
