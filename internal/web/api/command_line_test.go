package api

import (
	"net/url"
	"testing"
)

func TestCommandLineIsTheSameInEveryShell(t *testing.T) {
	const ranks = "3akab2/9/4b4/9/9/9/9/9/4P4/N3K3R"
	for query, want := range map[string]string{
		"":                                    "7 7 10",
		"board=xiangqi&piece=horse&from=0,0":  "7 7 10",
		"board=2^3*5&to=(1,2)&steps=2**3":     "1 2 8 --board 8x5",
		"board=chess&from=b1&hole=c3":         "7 7 10 --board 8x8 --piece knight --from 1,0 --hole 2,2",
		"piece=ＫＩＮＧ&block=4，4":                "7 7 10 --piece king --block 4,4",
		"moves=1,0%3B-1,0":                    `7 7 10 --moves "-1,0 1,0"`,
		"walk=random&seed=2^10":               "walks --to 7,7 --steps 10 --sample 1 --seed 1024",
		"walk=shortest":                       "walks --to 7,7 --steps shortest --sample 1 --seed 0",
		"fen=startpos+moves+h2e2":             `7 7 10 --fen "startpos moves h2e2" --from 1,0`,
		fenQuery(`[FEN "` + ranks + ` w"]`):   "7 7 10 --fen " + ranks + " --from 0,0",
		fenQuery(ranks + " w $HOME %PATH% !"): "7 7 10 --fen " + ranks + " --from 0,0",
	} {
		if got := sceneOf(t, query).Command; got != "horsewalk "+want {
			t.Errorf("%s: got %s, want horsewalk %s", query, got, want)
		}
	}
}

func fenQuery(fen string) string { return "fen=" + url.QueryEscape(fen) }
