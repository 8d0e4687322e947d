package ask

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestPicturesSayWhatTheyShow(t *testing.T) {
	for line, texts := range map[string][]string{
		"table --to 7,7 --steps 10":                        {"515813 = 149938 + 85751 + 145429 + 44835 + 69636 + 20224"},
		"table --steps 0..1 --mod 5":                       {"Walks of 0 moves from 0,0, modulo 5", "Walks of 1 move from 0,0, modulo 5"},
		"table --to 7,7 --steps 30":                        {"9.9e21", "Numbers with an e are rounded to fit; --format csv has every digit."},
		"table --to 1,2 --steps 1 --block 0,1":             {"block", "The move from 0,0 is hobbled by the block at 0,1."},
		"distance --to 7,7":                                {"Fewest moves from 0,0", "A shortest route to 7,7 takes 6 moves."},
		"distance --board 3x3 --to 1,1":                    {"No walk leads to 1,1."},
		"distance --board unbounded --to -4,-2":            {"-4", "A shortest route to -4,-2 takes 2 moves."},
		"walks --to 2,3 --steps 3 --skip 2 --limit 9":      {"Walk 3: 3 moves from 0,0 to 2,3", "Walk 4: 3 moves from 0,0 to 2,3"},
		"walks --board chess --to c5 --steps 2 --names":    {"Walk 1: 2 moves from a1 to c5", "h", "8"},
		"walks --to 7,7 --steps 9":                         {"No walk to draw"},
		"walks --to 7,7 --steps 6 --sample 1 --seed 1":     {"A random walk: 6 moves from 0,0 to 7,7"},
		"walks --to 7,7 --steps 80 --skip 1e50 --limit 1":  {"A walk: 80 moves from 0,0 to 7,7"},
		"table --board 3x3 --to 1,1 --steps shortest":      {"No walk to draw"},
		"table --board 3x3 --from any --to any --steps 1":  {"Walks of 1 move from any point", "All the points sum to 16."},
		"table --from 0,0 --from 1,1 --steps 0 --hole 4,4": {"Walks of 0 moves from (0,0) or (1,1)", "hole"},
	} {
		picture := output(t, line+" --format svg")
		for _, text := range texts {
			if !strings.Contains(picture, ">"+text+"</text>") {
				t.Errorf("%s: the picture lacks %q", line, text)
			}
		}
	}
}

func TestThePictureInTheManualIsCurrent(t *testing.T) {
	const path = "../../docs/images/table.svg"
	got := output(t, "table --to 7,7 --steps 10 --format svg")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// A tenth of a pixel may round the other way on a processor that fuses multiplication with addition.
	tenths := regexp.MustCompile(`\.\d`)
	compareLines(t, tenths.ReplaceAllString(got, ""), tenths.ReplaceAllString(string(want), ""))
}
