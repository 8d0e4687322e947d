// Package zh is the Simplified Chinese catalogue. Each file holds the messages of one part of the program.
//
// It uses the words of Chinese textbooks and judges:
//
//	walk 走法 (one of them: 路线)    move 步 (a piece's move: 跳法)    point 格点        start 起点    target 终点
//	board 棋盘    piece 棋子    block 障碍棋子    hole 禁入点    hobbled leg 蹩马腿    unbounded 无边界
//	recursion 递归    table 递推 (the thing: 递推表)    layer 层    recurrence 递推式    formula 公式
//	modulus 模数    modulo 取模    query 询问    flag 选项    case 测试点    overflow 溢出    time limit 超时
//
// A translation that changes the order of the arguments numbers them, as in %[2]d.
package zh

import (
	"slices"
	"sync"

	"github.com/horsewalk/horsewalk/internal/message"
)

// entry is a message and its translation. Lists of them are static data, and so cost nothing at start-up.
type entry struct{ english, chinese string }

func parts() [][]entry {
	return [][]entry{common, library, formulas, input, command, help, check, source, fixes, page}
}

// index maps the English to the Chinese. It is built on first use.
var index = sync.OnceValue(func() map[string]string {
	chinese := map[string]string{}
	for _, e := range slices.Concat(parts()...) {
		chinese[e.english] = e.chinese
	}
	return chinese
})

// Translate returns the Chinese for a format.
func Translate(format message.Format) string {
	if chinese, ok := index()[string(format)]; ok {
		return chinese
	}
	return string(format)
}

// common holds the punctuation that joins other messages, and the nouns that every part counts.
var common = []entry{
	{"%v", "%v"},
	{"%v, %v", "%v、%v"},
	{"%v or %v", "%v 或 %v"},
	{"%v and %v", "%v 和 %v"},
	{"%v: %v", "%v：%v"},
	{"%v, or %v", "%v，或 %v"},
	{"%v; try %v", "%v；可以试试 %v"},
}
