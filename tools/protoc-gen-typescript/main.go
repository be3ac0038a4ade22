// Command protoc-gen-typescript is a protoc plugin that declares the JSON of the REST API for TypeScript.
// It writes one file, paravent.d.ts, so it must be given all the contracts in one request.
package main

import (
	_ "embed"

	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/types/pluginpb"
)

// header holds the declarations that no contract of ours describes: helper types and the shape of errors.
//
//go:embed header.d.ts
var header string

func main() {
	protogen.Options{}.Run(generate)
}

func generate(plugin *protogen.Plugin) error {
	plugin.SupportedFeatures = uint64(pluginpb.CodeGeneratorResponse_FEATURE_PROTO3_OPTIONAL)
	declarations, err := declare(collect(plugin.Files))
	if err != nil {
		return err
	}
	_, err = plugin.NewGeneratedFile("paravent.d.ts", "").Write([]byte(header + declarations))
	return err
}
