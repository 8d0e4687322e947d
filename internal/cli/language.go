package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// chooseLanguage sets the printer by the values of --lang, or if there are none by the locale.
func (a *app) chooseLanguage(values []string) (err error) {
	language := localeLanguage(os.Getenv)
	a.printer = newPrinter(language) // a bad --lang is reported in this one
	if len(values) > 0 {
		if language, err = (parse.Flags{"lang": values}).Choice("lang", parse.English, parse.Chinese); err == nil {
			a.printer = newPrinter(language)
		}
	}
	return err
}

// localeLanguage returns Chinese for a locale such as zh, zh_CN.UTF-8 or zh-Hant-TW, and English for any other.
func localeLanguage(getenv func(string) string) string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if locale == "" {
		locale = displayLanguage()
	}
	end := strings.IndexAny(locale+".", "_-.@")
	if strings.EqualFold(locale[:end], parse.Chinese) {
		return parse.Chinese
	}
	return parse.English
}
