package zh

// source holds what check says of source files, of the processes that run them, and of a class.
var source = []entry{
	// Source files
	{"install GCC or Clang (on Windows, MinGW-w64), and put it on the PATH",
		"请安装 GCC 或 Clang（Windows 上用 MinGW-w64），并把它加入 PATH"},
	{"install Go, version 1.18 or later, and put it on the PATH", "请安装 Go 1.18 或更新的版本，并把它加入 PATH"},
	{"install a JDK, version 8 or later, and put it on the PATH", "请安装 JDK 8 或更新的版本，并把它加入 PATH"},
	{"install Node.js, version 16 or later, and put it on the PATH", "请安装 Node.js 16 或更新的版本，并把它加入 PATH"},
	{"install Python, version 3.8 or later, and put it on the PATH", "请安装 Python 3.8 或更新的版本，并把它加入 PATH"},
	{"%s needs %s, which was not found: %v", "%s 需要 %s，但没有找到：%v"},
	{"The compiler was stopped after %v.", "编译超过 %v，已被终止。"},
	{"there is no source file below %s: their names end in %v", "%s 下没有源文件：源文件的扩展名是 %v"},
	{"%s is no source file, whose name would end in %v: to run it as a program, put -- before it",
		"%s 不是源文件，源文件的扩展名是 %v：要把它当作程序运行，请在前面加上 --"},
	{"there are more source files than the limit of 1,000 in one check: take a folder at a time",
		"源文件超过了每次 1000 个的上限：请按目录分批测试"},
	{"not a plain file", "不是普通文件"},
	{"%s is larger than the limit of 1 MiB for a source file: compile it yourself, and give its command after --",
		"%s 超过了源文件 1 MiB 的上限：请自行编译，再把运行它的命令写在 -- 之后"},
	{"The inputs above are x y k. The function was called as %s(k, x, y).",
		"上面的输入都按 x y k 的顺序书写。调用函数时用的是 %s(k, x, y)。"},
	{"The file reads standard input, so it was run as a whole. To test just a function, add %v.",
		"这个文件读取标准输入，所以是整体运行的。要单独测试其中的函数，请加上 %v。"},
	{"The file has no solution named %s. --function can pick %v.", "文件中没有名为 %s 的解法。--function 可以选 %v。"},
	{"The check called the function directly. If it relies on what main sets for one input, such as a global target or the size of a table, make main read x y k from standard input.",
		"评测时直接调用了这个函数。如果它依赖 main 为某一组输入设好的东西，如全局的终点或数组的大小，请让 main 从标准输入读入 x y k。"},
	{"The file does not read standard input, and none of its functions takes three integers and returns a number. Add one, such as ways(x, y, k), that returns the count; or read x y k, and print it.",
		"这个文件不读取标准输入，其中也没有接受三个整数、返回一个数的函数。请加一个返回走法数的函数，如 ways(x, y, k)；或者读入 x y k，再输出走法数。"},

	// A class
	{"File", "文件"},
	{"Function", "函数"},
	{"Verdict", "结果"},
	{"Passed", "通过"},
	{"Causes", "原因"},
	{"no known cause", "原因不明"},
	{"%v with %v: %d accepted.", "共 %v、%v，其中 %d 个通过。"},
	{"%d files", "%d 个文件"},
	{"%d solutions", "%d 个解法"},
	{"For a file's full report, run horsewalk check on it alone.",
		"要看某个文件的完整报告，请对它单独运行 horsewalk check。"},

	// Crashes
	{"exit status %d", "退出码 %d"},
	{"signal: segmentation fault", "段错误"},
	{"stack overflow: a recursion is too deep, or a local array too large", "栈溢出：递归太深，或局部数组太大"},
	{"access violation: an index or a pointer is out of bounds", "非法访问内存：下标或指针越界"},
	{"division by zero", "除以零"},
}
