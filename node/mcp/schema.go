package mcp

import (
	"reflect"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// written is the types whose JSON their Go kind does not tell, or whose unit needs saying.
var written = map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[protocol.Money]():       {Type: "string", Description: "micro-USDC"},
	reflect.TypeFor[api.Net]():              {Type: "string", Description: "micro-USDC"},
	reflect.TypeFor[chain.Wei]():            {Type: "string", Description: "wei"},
	reflect.TypeFor[protocol.BasisPoints](): {Type: "integer", Description: "basis points"},
	reflect.TypeFor[protocol.ID]():          {Type: "string", Description: "CID"},
	reflect.TypeFor[protocol.Time]():        {Type: "string", Description: "RFC 3339"},
	reflect.TypeFor[protocol.Level]():       {Type: "string"},
	reflect.TypeFor[protocol.Address]():     {Type: "string"},
	reflect.TypeFor[common.Hash]():          {Type: "string"},
}

func schemaOf[T any]() (*jsonschema.Schema, error) {
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: written})
	loosen(schema)
	return schema, err
}

// loosen allows for what inference misses: a dry run leaves out whole groups of fields, and an empty map can be null.
func loosen(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if s.Required = nil; s.Type == "object" && s.Properties == nil {
		s.Type, s.Types = "", []string{"null", "object"}
	}
	for _, part := range s.Properties {
		loosen(part)
	}
	loosen(s.Items)
}
