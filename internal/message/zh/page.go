package zh

// page holds the messages of the server and the page.
var page = []entry{
	// Starting the server.
	{"%s is not an address: write a host, a port or both, as in 127.0.0.1:8080", "%s 不是有效的地址：请写主机、端口或两者都写，例如 127.0.0.1:8080"},
	{"%s has no valid port: give a number up to 65535, as in 127.0.0.1:8080", "%s 的端口无效：端口是不超过 65535 的整数，例如 127.0.0.1:8080"},
	{"the host %s is not known: give an address of this machine, such as 127.0.0.1", "找不到主机 %s：请写本机的地址，例如 127.0.0.1"},
	{"cannot listen on %s: %v; choose another %v, or leave it out for a free port", "无法监听 %s：%v；请换一个 %v，或者不写它，自动选用空闲端口"},
	{"warning: this is not a loopback address: anyone who can reach port %d of this machine can use the server, with no password; leave out %v to keep it to yourself",
		"警告：这不是本机回环地址：凡是能连上本机 %d 端口的人都能使用这个服务器，无需密码；只想自己用，请去掉 %v"},
	{"Open that address in a browser. Press Ctrl-C to stop.", "请在浏览器中打开上面的网址。按 Ctrl-C 停止。"},
	{"the server stopped: %v", "服务器已停止：%v"},

	// Requests.
	{"the host %s is not this server: open the address that horsewalk serve printed", "主机 %s 不是本服务器：请打开 horsewalk serve 给出的地址"},
	{"the method %s is not served: use GET, with the flags as parameters", "不支持 %s 方法：请用 GET，并把选项写成参数"},
	{"the API has no command %s: use %v", "接口中没有 %s 命令：请用 %v"},
	{"there is nothing at %s: the page is at /, and the API at /api/COMMAND", "%s 不存在：页面在 /，接口在 /api/命令"},
	{"the parameters cannot be read (%v): join them with &, and write %% as %%25 and ; as %%3B", "无法读取参数（%v）：参数之间用 & 连接，%% 写成 %%25，; 写成 %%3B"},
	{"the server is busy with other requests: try again in a moment", "服务器正忙，请稍后再试"},
	{"the server is shutting down", "服务器正在关闭"},

	// Limits.
	{"the request is past the limit of %d KiB: run the horsewalk command", "请求超过了 %d KiB 的上限：请改用 horsewalk 命令"},
	{"the request is past the limit of %d parameters: run the horsewalk command", "请求的参数超过了 %d 个的上限：请改用 horsewalk 命令"},
	{"the reply is past the limit of %d MiB: ask for less, or run the horsewalk command", "结果超过了 %d MiB 的上限：请缩小规模，或改用 horsewalk 命令"},
	{"the job was stopped at the limit of %v: ask for less, or run the horsewalk command", "计算达到 %v 的时间上限，已中止：请缩小规模，或改用 horsewalk 命令"},
	{"%v; the server's limits are fixed, but the horsewalk command goes further", "%v；服务器的上限是固定的，更大的规模请用 horsewalk 命令"},
	{"this is past the page's limits: try k = %d or less, or the horsewalk command", "计算量超过了本页的上限：请把 k 减到 %d 以内，或改用 horsewalk 命令"},
	{"this is past the page's limits: try a lower k, a smaller board, or the horsewalk command", "计算量超过了本页的上限：请减小 k、缩小棋盘，或改用 horsewalk 命令"},

	// What the page can show.
	{"%s is too large for the page, which draws up to %dx%d: run the horsewalk command", "棋盘 %s 太大，本页最多能画 %dx%d：更大的棋盘请用 horsewalk 命令"},
	{"%s is not a size: write the width and the height, as in 10x9, each from 1 to %d", "%s 不是棋盘大小：请写“宽x高”，例如 10x9，两者都在 1 到 %d 之间"},
	{"the page shows one start: give one point, or run the horsewalk command", "本页只能显示一个起点：请只写一个格点，或改用 horsewalk 命令"},
	{"the page shows one target: give one point, or run the horsewalk command", "本页只能显示一个终点：请只写一个格点，或改用 horsewalk 命令"},
	{"%s is negative: give 0 moves or more", "%s 是负数：步数不能小于 0"},
	{"the page cannot draw so long a walk: try k = %d or less, or the horsewalk command",
		"本页画不了这么长的路线：请把 k 减到 %d 以内，或改用 horsewalk 命令"},
	{"the tree cannot show so many calls at this k: close some", "k 这么大时，调用树显示不了这么多调用：请先收起一些"},
	{"no walk reaches the target", "没有能到达终点的路线"},
	{"no walk ends on the target at k = %d: choose another k, or a shortest walk", "k = %d 时没有恰好到达终点的路线：请换一个 k，或查看最短路线"},
	{"the tree can show %d calls at once: close some", "调用树一次最多显示 %d 个调用：请先收起一些"},

	// The page's fields, as in page/zh.js.
	{"“%v”", "“%v”"},
	{"“%v” = %s", "“%v”= %s"},
	{"Size", "大小"},
	{"Piece", "棋子"},
	{"Moves", "跳法"},
	{"Start", "起点"},
	{"Target", "终点"},
	{"Position", "局面"},
	{"Block", "障碍"},
	{"Hole", "禁入点"},
}
