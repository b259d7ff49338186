package llm

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Schema is a JSON schema for a reply. A model writes an object's fields in the schema's
// order, which a map would lose, and every part is bounded, or a small one rambles until its tokens run out.
type Schema string

// Number is any.
const Number Schema = `{"type":"number"}`

// Field is one of an object's.
type Field struct {
	Name   string
	Schema Schema
}

// As makes a field of it.
func (s Schema) As(name string) Field { return Field{name, s} }

// Object has all its fields, and no other.
func Object(fields ...Field) Schema {
	var names, properties []string
	for _, f := range fields {
		names, properties = append(names, fmt.Sprintf("%q", f.Name)), append(properties, fmt.Sprintf("%q:%s", f.Name, f.Schema))
	}
	return Schema(fmt.Sprintf(`{"type":"object","additionalProperties":false,"required":[%s],"properties":{%s}}`, strings.Join(names, ","), strings.Join(properties, ",")))
}

// List has from least to most items.
func List(least, most int, item Schema) Schema {
	return Schema(fmt.Sprintf(`{"type":"array","minItems":%d,"maxItems":%d,"items":%s}`, least, most, item))
}

// Text has at most so many characters.
func Text(most int) Schema { return Schema(fmt.Sprintf(`{"type":"string","maxLength":%d}`, most)) }

// Integer lies from least to most.
func Integer(least, most int) Schema {
	return Schema(fmt.Sprintf(`{"type":"integer","minimum":%d,"maximum":%d}`, least, max(most, least)))
}

// OneOf is one of some words.
func OneOf[T ~string](words []T) Schema {
	list, _ := json.Marshal(words) // strings always marshal
	return Schema(fmt.Sprintf(`{"type":"string","enum":%s}`, list))
}
