package protocol

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// Family is the makers of a language model. Models of one family share their blind spots.
type Family string

var families = map[Family][]string{
	"anthropic":   {"anthropic", "claude", "opus", "sonnet", "haiku"},
	"openai":      {"openai", "gpt", "chatgpt", "o", "codex"},
	"google":      {"google", "gemini", "gemma"},
	"meta":        {"meta", "llama", "codellama"},
	"mistral":     {"mistral", "mistralai", "mixtral", "ministral", "magistral", "codestral"},
	"alibaba":     {"alibaba", "qwen", "qwq"},
	"deepseek":    {"deepseek"},
	"xai":         {"xai", "grok"},
	"microsoft":   {"phi"},
	"huggingface": {"smollm"},
}

var letters = regexp.MustCompile(`[a-z]+`)

// FamilyOf goes by a model's name: by the first word that is known, or else by its first word. No name has no family.
func FamilyOf(model string) Family {
	name := strings.ToLower(model)
	own := letters.FindAllString(path.Base(name), -1) // what comes before a slash may be only its host
	for _, word := range slices.Concat(own, letters.FindAllString(name, -1)) {
		for family, words := range families {
			if slices.Contains(words, word) {
				return family
			}
		}
	}
	if len(own) == 0 {
		return ""
	}
	return Family(Line(own[0], 40))
}
