package zh

// help holds the help pages. Each paragraph is one line, since it is wrapped when it is shown.
var help = []entry{
	// The frame of a page.
	{"Usage:", "用法："},
	{"Examples:", "示例："},
	{"Commands:", "命令："},
	{"Flags:", "选项："},
	{"[flags]", "[选项]"},
	{"horsewalk COMMAND [flags]", "horsewalk 命令 [选项]"},
	{"Run horsewalk COMMAND --help for a command's own flags and examples.",
		"运行 horsewalk 命令 --help，可以查看该命令的选项和示例。"},
	{"show this help", "显示本帮助"},

	// The commands.
	{"Count the walks of a Xiangqi horse", "计算象棋中马的走法数"},
	{`Count the walks of a Xiangqi horse, exactly, on any board and for any number
of moves. A walk stays on the board, and may visit a point more than once.

X Y K asks for the walks of K moves from 0,0 to X,Y. The board is 9x10: x is
the file, 0 to 8, and y is the rank, 0 to 9. Most published solutions swap the
two; --board 10x9 gives their answers.

The default command is count. With no X Y K it reads "x y k" lines from
standard input, and prints an answer for each.`,
		`精确计算象棋中马的走法数，棋盘和步数都不限。马不能跳出棋盘，但可以重复经过同一个格点。

X Y K 表示：从 0,0 出发，恰好走 K 步到达 X,Y，有多少种走法。默认棋盘是 9x10：x 是横坐标，从 0 到 8；y 是纵坐标，从 0 到 9。网上的题解大多把两者对调了，加上 --board 10x9 就能得到它们的答案。

默认命令是 count。不给出 X Y K 时，它从标准输入逐行读入 x y k，每行输出一个答案。`},
	{"515813 walks of 10 moves end on 7,7", "走 10 步到 7,7，有 515813 种走法"},
	{"the same, as an online judge asks it", "同上，像在线评测那样从标准输入读入"},
	{"any number of moves, under a modulus", "取模之后，步数再大也能算"},
	{"the count at every point, drawn", "画出到每个格点的走法数"},
	{"the walks themselves", "列出具体的路线"},
	{"test your own program", "测试你自己的程序"},
	{"all of it on a local web page", "在本地网页上使用这些功能"},
	{"Count the walks (the default command)", "计算走法数（默认命令）"},
	{`Count the walks from the start to the target.

X Y K is short for --to X,Y --steps K. With neither a target nor steps, count
reads "x y k" queries from standard input or --input, as plain text or CSV, and
prints an answer for each as it comes.`,
		`计算从起点到终点的走法数。

X Y K 是 --to X,Y --steps K 的简写。如果终点和步数都没有给出，count 就从标准输入或 --input 指定的文件读入形如 x y k 的询问（纯文本或 CSV 均可），读到一个，回答一个。`},
	{"Draw the count at every point", "画出到每个格点的走法数"},
	{`Draw the number of walks to every point: the table that the dynamic programme
fills in, with rank 0 at the bottom, and as a heat map on a terminal.

--steps K draws one layer, and A..B each layer in turn. With --to, the terms of
the layer before that sum to the target are shown too. What does not fit the
screen is shortened, with a note; CSV and JSON hold every digit of every point.`,
		`画出到每个格点的走法数，也就是动态规划所填的递推表。y = 0 的一行在最下面；在终端里会按数值大小着色。

--steps K 画一层，A..B 依次画出每一层。加上 --to，还会列出终点的走法数由上一层的哪几项相加而得。屏幕放不下的内容会缩写，并附有说明；CSV 和 JSON 则保留每个格点的每一位数字。`},
	{"List the counts for a range of lengths", "列出一段步数内各步的走法数"},
	{`List the number of walks to the target for each length from A to B.

The text is an OEIS b-file: a line "n a(n)" for each term, with n rising by 1.
CSV and JSON give the number of moves instead of n. Terms are written as they
are found, so a range may be as long as you care to wait for.`,
		`对从 A 到 B 的每个步数，列出到终点的走法数。

文本格式就是 OEIS 的 b-file：每项一行，形如 n a(n)，n 逐行加 1。CSV 和 JSON 给出的是步数而不是 n。算出一项就输出一项，所以只要愿意等，范围多长都可以。`},
	{"Derive the recurrence and the generating function", "求递推式和生成函数"},
	{`Derive the shortest linear recurrence of the counts to the target, with their
generating function in lowest terms and their growth per move. The result is
proved over the integers, not guessed from a few terms.

The text can be pasted whole into PARI/GP, where it defines gf and a(n).`,
		`求到终点的走法数所满足的最短线性递推式，以及它的最简生成函数和每步的增长率。结果在整数范围内经过严格证明，不是由前几项猜出来的。

输出的文本可以整段粘贴到 PARI/GP 里，它会定义 gf 和 a(n)。`},
	{"Find the fewest moves to a point, or to all", "求到某个格点或所有格点的最少步数"},
	{`Find the fewest moves from the start to the target, or -1 if no walk leads
there. With no target, find the fewest moves to every point of the board.

With --input, each line is a target, or a start and a target: "7 7", "0 0 7 7",
"e4" or "e2 e4". An answer is printed for each line as it comes.`,
		"求从起点到终点的最少步数，无法到达时输出 -1。不指定终点，则求到棋盘上每个格点的最少步数。\n\n" +
			"使用 --input 时，每行是一个终点，或一个起点加一个终点，如“7 7”“0 0 7 7”“e4”或“e2 e4”。每读入一行就输出一个答案。"},
	{"List, sample or draw the walks themselves", "列出、随机抽取或画出具体的路线"},
	{`List the walks to the target, one a line, sorted by length and then point by
point. They are written as they are found, so the list may be of any size; on a
terminal it stops after a screenful, unless you give --limit.

SVG draws the first walk, or with --limit or --sample, each on its own board.`,
		`列出到终点的路线，每行一条，先按步数、再按沿途的格点排序。找到一条就输出一条，所以再多也可以；在终端里，如果没有给出 --limit，显示满一屏就会停下。

SVG 格式只画第一条路线；加上 --limit 或 --sample，则每条路线各画一张棋盘。`},
	{"Explore the table on a local web page", "在本地网页上观察递推表"},
	{`Serve a web page that shows the recursion become a table, in English or
Chinese. Its URL is the first line of standard output. Stop it with Ctrl-C.

GET /api/COMMAND takes a command's flags as parameters, and answers as
--format json does. No request can run a program or read a file.`,
		`启动一个网页，演示递归怎样变成递推表，中英文均可。标准输出的第一行就是它的网址。按 Ctrl-C 停止。

GET /api/COMMAND 以命令的选项为参数，返回的内容与 --format json 相同。任何请求都不能运行程序或读取文件。`},
	{"on a free port, for this machine alone", "使用空闲端口，只有本机能访问"},
	{"then /api/count?to=7,7&steps=10", "然后访问 /api/count?to=7,7&steps=10"},
	{"for a class on the same network", "供同一网络里的全班同学访问"},
	{"Print a script that lets your shell complete commands and flags", "输出 shell 的自动补全脚本"},
	{`Print a script that lets your shell complete commands, flags and their values when you press Tab.

The examples load it into the running bash, zsh, fish and PowerShell. To have it in every session, put the line
into the shell's start-up file. Bash needs the bash-completion package, and zsh needs compinit to have run.`,
		`输出一段脚本，让 shell 在你按下 Tab 键时补全命令、选项和选项的值。

下面的示例依次把它载入正在运行的 bash、zsh、fish 和 PowerShell。若想每次打开终端都能用，请把相应的一行写进 shell 的启动文件。bash 需要安装 bash-completion 软件包，zsh 需要先运行 compinit。`},
	{"Show the help of a command", "显示某个命令的帮助"},

	// The flags, in the order of their table.
	{"test only the function or method NAME of a source file", "只测试源文件中名为 NAME 的函数或方法"},
	{"look for a small change that mends the source (default: for one file; turn it off with --suggest=false)",
		"寻找能改好源程序的小改动（只检查一个文件时默认开启；用 --suggest=false 关闭）"},
	{"accept the failures that CAUSE explains, such as axes-swapped or int32-overflow; repeatable",
		"由 CAUSE 这一原因造成的错误也算通过，如 axes-swapped 或 int32-overflow；可多次给出"},
	{"stop the program after TIME on one case (default 2s)", "每个测试点的时间限制（默认 2s）"},
	{"output format: text (the default), json or csv", "输出格式：text（默认）、json 或 csv"},
	{"explain the number N, a program's answer to X Y K", "分析某个程序对 X Y K 给出的答案 N"},
	{"write the cases into DIR, as NAME.in and NAME.out", "把测试点写入目录 DIR，文件名为 NAME.in 和 NAME.out"},
	{"with --write-tests, keep only the N most telling cases",
		"与 --write-tests 同用，只保留最能查出错误的 N 个测试点"},
	{"take every Sth length (default 1)", "步数每增加 S 取一项（默认 1）"},
	{"number the b-file's lines from N (default A/S, rounded down)", "b-file 的序号从 N 开始（默认为 A/S 向下取整）"},
	{"stop after N walks", "最多列出 N 条路线"},
	{"pass over the first N walks, without listing them", "直接跳过前 N 条路线"},
	{"draw N walks at random, uniformly and with replacement", "等概率、有放回地随机抽取 N 条路线"},
	{"the number S makes a sample repeatable", "随机种子；S 相同，抽到的路线就相同"},
	{"write points as a0 b2 c4, on the 9x10 and 8x8 boards", "把格点写成 a0 b2 c4 的形式，限 9x10 和 8x8 棋盘"},
	{"listen on ADDR: a host, a port or host:port (default 127.0.0.1, a free port)",
		"监听地址：主机、端口，或 主机:端口（默认为 127.0.0.1 上的空闲端口）"},
	{"offer only the names, without their descriptions", "补全时只列出名称，不附说明"},
	{"the board: WxH, xiangqi (9x10, the default), chess or unbounded",
		"棋盘：WxH（宽x高）、xiangqi（象棋，9x10，默认）、chess（国际象棋）或 unbounded（无边界）"},
	{"the start: x,y, a name such as b0, or any; repeatable (default 0,0)",
		"起点：x,y、b0 这样的名称，或 any（任意格点）；可多次给出（默认 0,0）"},
	{"the target: x,y, a name such as h7, or any; repeatable", "终点：x,y、h7 这样的名称，或 any（任意格点）；可多次给出"},
	{"try only the target P; repeatable", "只测试终点 P；可多次给出"},
	{"the number of moves: K, a range A..B, shortest or any",
		"步数：K、范围 A..B、shortest（最少步数）或 any（任意步数）"},
	{"the numbers of moves to try: K or A..B (default: while answers fit 64 bits, at most 0..100)",
		"要测试的步数：K 或 A..B（默认测到答案即将超出 64 位整数为止，至多 0..100）"},
	{"count modulo M, any number from 1 to 2^63", "答案对 M 取模，M 可以是 1 到 2^63 的任意整数"},
	{"the piece: horse (the default), knight, king, camel, zebra, giraffe, or M,N for any leaper",
		"棋子：horse（会被蹩马腿的马，默认）、knight（国际象棋的马）、king、camel、zebra、giraffe，或 M,N（一个方向跳 M 格，另一个方向跳 N 格）"},
	{`a piece with just the moves in LIST, such as "1,2 2,-1"`, `自定义棋子的全部跳法，如 "1,2 2,-1"`},
	{"a piece stands on P, and hobbles the horse; repeatable", "P 处有障碍棋子，不能落子，还会蹩马腿；可多次给出"},
	{"nothing lands on P, but it hobbles nothing; repeatable", "P 是禁入点，不能落子，但不蹩马腿；可多次给出"},
	{"read the board from FILE: . free, # hole, x block, S start, T target",
		"从 FILE 读入棋盘：. 是空位，# 是禁入点，x 是障碍棋子，S 是起点，T 是终点"},
	{"a Xiangqi position; all other pieces are blocks", "象棋局面；其余棋子都算作障碍棋子"},
	{"print the chance that random moves end on the target", "输出随机走子最后停在终点的概率"},
	{"read the queries from FILE, not standard input", "从 FILE 而不是标准输入读入询问"},
	{"read a target, or a start and a target, from each line of FILE; - is standard input",
		"从 FILE 读入询问，每行是一个终点，或者起点和终点；- 表示标准输入"},
	{"output format: text (the default) or json", "输出格式：text（默认）或 json"},
	{"output format: text (the default), json, csv or svg", "输出格式：text（默认）、json、csv 或 svg"},
	{"output format: text (the default), json or svg", "输出格式：text（默认）、json 或 svg"},
	{"the method: auto (the default), recursion, table, jump or formula",
		"算法：auto（自动选择，默认）、recursion（递归）、table（递推）、jump（用递推式加速）或 formula（公式）"},
	{"write the results to FILE, not standard output", "把结果写入 FILE，而不是标准输出"},
	{"refuse a job that needs more than SIZE (default 4GiB, or less on a small machine)",
		"预计内存超过 SIZE 就不计算（默认 4GiB，机器内存不足时更低）"},
	{"refuse a job that needs more than TIME (default 10m)", "预计用时超过 TIME 就不计算（默认 10m）"},
	{"tell how the answer was reached, on standard error", "在标准错误输出中说明答案是怎样算出来的"},
	{"list each run and its time, on standard error", "在标准错误输出中列出每次运行及其用时"},
	{"the language: en for English, zh for 中文 (default: your locale's)", "语言：zh 为中文，en 为 English（默认跟随系统）"},
	{"print the version", "显示版本号"},
}
