package zh

// fixes holds the messages of check about a change that mends a program.
var fixes = []entry{
	{"Fix: line %v", "改法：第 %v 行"},
	{"Fix: lines %v", "改法：第 %v 行"},
	{"With this change all %d cases pass.", "这样改之后，%d 个测试点全部通过。"},
	{"With this change the program fails only by %v.", "这样改之后，程序只剩下这些问题：%v。"},
	{"csv has no column for a fix: use text or json", "csv 没有放改法的一列：请改用 text 或 json"},
}
