// Command openapi completes grpc-gateway's OpenAPI document from the contracts, with what a generator of clients
// needs: named request bodies, required fields, bounds, error answers, each route's security, and the streams' formats.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
)

// object is a JSON object of the document.
type object = map[string]any

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: openapi DESCRIPTOR-SET <MERGED.json >COMPLETE.json")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(descriptorSet string) error {
	c, err := readContracts(descriptorSet)
	if err != nil {
		return err
	}
	var document object
	if err := json.NewDecoder(os.Stdin).Decode(&document); err != nil {
		return fmt.Errorf("read the merged document: %w", err)
	}
	schemas := child(document, "components", "schemas")
	c.completeSchemas(schemas)
	if err := c.completeOperations(child(document, "paths"), schemas); err != nil {
		return err
	}
	c.describeErrors(child(document, "components"))

	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(document)
}

// child returns the object at a path of keys, or nil.
func child(parent object, keys ...string) object {
	for _, key := range keys {
		parent, _ = parent[key].(object)
	}
	return parent
}

func schemaRef(name string) object { return object{"$ref": "#/components/schemas/" + name} }
