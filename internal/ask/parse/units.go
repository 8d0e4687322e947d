package parse

import (
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Size reads an amount of memory, in bytes: 4GiB, 1.5G, 500MB or 1048576.
// KB to PB are powers of 1000. KiB to PiB, and K to P, are powers of 1024.
func Size(text string) (int64, error) {
	amount, unit := cutUnit(text)
	bytes, known := bytesPer(unit)
	if known {
		if size, ok := scaled(amount, bytes); ok {
			return size, nil
		}
	}
	return 0, message.Errorf("%s is not a size above 0: write one such as 512MiB or 8GiB", Quote(text))
}

func bytesPer(unit string) (bytes int64, known bool) {
	if unit == "" || unit == "b" {
		return 1, true
	}
	binary, decimal := int64(1), int64(1)
	for _, prefix := range []string{"k", "m", "g", "t", "p", "e"} {
		binary, decimal = 1024*binary, 1000*decimal
		switch unit {
		case prefix, prefix + "i", prefix + "ib":
			return binary, true
		case prefix + "b":
			return decimal, true
		}
	}
	return 0, false
}

// Duration reads a length of time: 500ms, 10m, 1h30m or 2d. A bare number counts seconds.
func Duration(text string) (time.Duration, error) {
	if d, err := time.ParseDuration(keyword(text)); err == nil && d > 0 {
		return d, nil
	}
	units := map[string]time.Duration{
		"ms": time.Millisecond, "": time.Second, "s": time.Second, "sec": time.Second,
		"m": time.Minute, "min": time.Minute, "h": time.Hour, "d": 24 * time.Hour,
	}
	amount, unit := cutUnit(text)
	if d, ok := scaled(amount, int64(units[unit])); ok {
		return time.Duration(d), nil
	}
	return 0, message.Errorf("%s is not a time above 0: write one such as 500ms, 30s, 10m or 2h", Quote(text))
}

func cutUnit(text string) (amount, unit string) {
	text = keyword(text)
	amount = strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	return strings.TrimSpace(amount), text[len(amount):]
}

// scaled returns amount·unit, rounded down, if that is above 0. The amount is a [Number] or a decimal fraction.
// A limit past 2^63-1 limits nothing, so that stands for it.
func scaled(amount string, unit int64) (int64, bool) {
	whole, fraction, _ := strings.Cut(amount, ".")
	if fraction == "000" || strings.Trim(whole+fraction, "0123456789") != "" || len(fraction) > 20 {
		whole, fraction = amount, ""
	}
	n, err := Number(whole + fraction)
	if err != nil {
		return 0, false
	}
	n.Mul(n, big.NewInt(unit)).Quo(n, powerOfTen(int64(len(fraction))))
	if !n.IsInt64() {
		return math.MaxInt64, n.Sign() > 0
	}
	return n.Int64(), n.Sign() > 0
}
