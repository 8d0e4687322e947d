// The server's errors in Chinese. The server words them in English, so each is recognised by its pattern.
// The browser tests provoke the common ones, and fail if one is reworded.

/** @type {Record<string, string>} */
const nouns = {
  start: "起点", target: "终点", block: "障碍", hole: "空洞",
  reply: "结果", request: "请求",
};

/**
 * Patterns, and their replacements. {n} stands for a group as it is, <n> for a noun, and [n] for a nested error.
 * @type {[RegExp, string][]}
 */
const translations = [
  [/^the (\w+) (\S+) is off the (\S+) board, where x runs from 0 to (\d+) and y from 0 to (\d+)$/, "<1> ({2}) 不在 {3} 的棋盘上：x 的范围是 0 到 {4}，y 是 0 到 {5}。"],
  [/^(.*); if your axes are swapped/, "[1]是不是把 x 和 y 写反了？"],
  [/^(".*") is off the (\S+) board, where files run from a to (\w) and ranks run from (\d+) to (\d+)/, "{1} 不在 {2} 的棋盘上：纵线是 a 到 {3}，横线是 {4} 到 {5}。"],
  [/^the name (".*") is ambiguous/, "只有 9x10 和 8x8 的棋盘能用 {1} 这样的名称，请写成 x,y（从 0 数起）。"],
  [/^the start (\S+) .*is occupied/, "起点 ({1}) 不能同时是障碍或空洞，请换一个点。"],
  [/^the piece on (\S+) .*not a horse/, "({1}) 上的棋子不是马，请选一匹马或一个空位作为起点。"],
  [/^the page shows one (\w+)/, "本页只能显示一个<1>；多个<1>请用 horsewalk 命令。"],
  [/^(".*") is not a point/, "{1} 不是有效的坐标，请写成 x,y，例如 7,7。"],
  [/^(".*") is not a board/, "{1} 不是有效的棋盘大小，请写成“宽x高”，例如 10x9。"],
  [/^the board (".*") has no points/, "棋盘 {1} 上没有点：宽和高都至少是 1。"],
  [/^(".*") is too large for the page, which draws up to (\w+)/, "棋盘 {1} 太大，本页最多能画 {2}；更大的棋盘请用 horsewalk 命令。"],
  [/^(".*") is not a piece/, "没有 {1} 这种棋子，请从列表中选择。"],
  [/^(".*") is not a move/, "{1} 不是有效的走法，请写成 dx,dy 并用空格隔开，例如 1,2 2,-1。"],
  [/^the move (\S+) is given twice/, "走法 {1} 重复了，每种走法只写一次。"],
  [/^the piece has (\d+) moves, and the limit is (\d+)/, "共有 {1} 种走法，最多只能有 {2} 种。"],

  [/^in (?:the board )?(".*?"), (".*)/, "在 {1} 中，[2]"],
  [/^(".*") is not a (?:whole )?number/, "{1} 不是整数，请写成 10、1000 或 1e3 这样的形式。"],
  [/^(".*") is ambiguous, since the point/, "{1} 有歧义，请去掉小数点。"],
  [/^(".*") is out of range: give a number from (\S+) to (\S+)/, "{1} 超出范围，请输入 {2} 到 {3} 之间的整数。"],

  [/^a Xiangqi position has 10 ranks .* but (".*") has (\d+)/, "象棋局面应有 10 行，用 / 隔开，而 {1} 有 {2} 行。"],
  [/^rank \d+ \(part (\d+) of the FEN\), (".*"), holds (".*"): use the letters (\w+)/, "FEN 的第 {1} 段 {2} 含有 {3}：棋子用字母 {4}（大写为红方），空位用数字 1 到 9。"],
  [/^rank \d+ \(part (\d+) of the FEN\), (".*"), covers (\d+) points/, "FEN 的第 {1} 段 {2} 有 {3} 个点，而每行应有 9 个。"],
  [/^(".*") holds no position/, "{1} 里没有局面，请输入用 / 隔开的 10 行，或 startpos。"],
  [/^(".*") is not the side to move/, "{1} 不是有效的走棋方：红方写 w 或 r，黑方写 b，也可以不写。"],
  [/^(".*") would not be played/, "{1} 不会被执行，请在着法前单独写上 moves。"],
  [/^move (\d+), (".*"), is not two points/, "第 {1} 着 {2} 格式不对，请写成 h2e2 这样的形式。"],
  [/^move (\d+), (".*?"), cannot be played: (.*)/, "第 {1} 着 {2} 无法执行：[3]"],
  [/^move (\d+), (".*"), starts on the empty point (\w+)/, "第 {1} 着 {2} 的起点 {3} 上没有棋子。注意横线是从 0 数到 9。"],

  [/^no walk reaches the target/, "没有能到达终点的路线。"],
  [/^no walk ends on the target at k = (\d+)/, "没有恰好 {1} 步到达终点的路线。请换一个步数，或查看最短路线。"],
  [/^the (\w+) is past the server's limit of ([^:]+)/, "<1>超过了服务器 {2} 的上限。请缩小规模，或改用 horsewalk 命令。"],
  [/this would take .*--steps (?:\d+\.\.)?(\d+)/, "计算量超过了服务器的上限。请把步数减到 {1} 以内，或改用 horsewalk 命令。"],
  [/this would take|^the job was stopped/, "计算量超过了服务器的上限。请减少步数或缩小棋盘，或改用 horsewalk 命令。"],
  [/^the server is busy/, "服务器正忙，请稍后再试。"],
  [/^the server (?:does not answer|is shutting down)/, "连不上服务器，请确认 horsewalk serve 仍在运行。"],
];

/** An error that has no translation is shown as it came. @type {(message: string) => string} */
export function translateError(message) {
  for (const [pattern, template] of translations) {
    const groups = pattern.exec(message);
    if (!groups) continue;
    return template.replace(/([{<[])(\d)[}>\]]/g, (_, kind, n) =>
      kind === "{" ? groups[n] : kind === "<" ? nouns[groups[n]] : translateError(groups[n]));
  }
  return `无法完成：${message}`;
}
