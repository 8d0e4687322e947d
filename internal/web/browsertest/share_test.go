package browsertest

import (
	"strings"
	"testing"
)

func TestCopiedLinkSaysWhereItOpens(t *testing.T) {
	english, chinese := "while the server runs", "服务器"
	if fromDisk() {
		english, chinese = "the file on your disk", "磁盘上的文件"
	}
	p := phone.open(t, site)
	p.catchCopies()
	p.want("#link-note", "")
	p.click("#copy-link")
	p.wantPart("#link-note", english)
	p.wantInSight("#link-note")
	p.click("#language")
	p.wantPart("#link-note", chinese)
}

func TestCSVIsTheLayerShown(t *testing.T) {
	for place, k := range map[string]string{
		"&call=2":                          "2",
		"&call=2&remember=1":               "2",
		"&call=2.5.2":                      "0",
		"&call=2.5.2&remember=1&line=base": "1", // the memo has no layer 0
	} {
		p := open(t, "?view=calls&to=1,2&steps=3"+place)
		p.want("#picture .heading", "k = "+k)
		saved := p.saved("horsewalk-k"+k+".csv", func() { p.click("#download-table") })
		if strings.TrimSpace(string(saved)) != p.shell("horsewalk table --format csv -k "+k) {
			t.Errorf("%s: the table is %.200s", place, saved)
		}
	}
}
