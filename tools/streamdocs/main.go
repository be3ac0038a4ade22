// Command streamdocs corrects, in the generated OpenAPI document of campaigns, the
// answers of the two streams: the gateway does not send them in grpc-gateway's format.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
)

// streams holds each route's media type, what it sends, and the message of each event or line.
var streams = map[string]struct{ mediaType, description, message string }{
	"/v1/campaigns/{campaign_id}/entries:watch": {
		"text/event-stream",
		"Server-sent events, with the entry's number as `id` and this as `data`. " +
			"A failure is an event named `error`, whose data is a status.",
		"WatchEntriesResponse",
	},
	"/v1/campaigns/{campaign_id}/entries:export": {
		"application/jsonl",
		"One of these on each line. After a failure, the last line holds a status under `error`.",
		"ExportEntriesResponse",
	},
}

type object = map[string]any

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: streamdocs FILE")
	}
	if err := correct(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func correct(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var document object
	if err := json.Unmarshal(data, &document); err != nil {
		return err
	}
	for route, stream := range streams {
		responses := document
		for _, key := range []string{"paths", route, "get", "responses"} {
			responses, _ = responses[key].(object)
			if responses == nil {
				return fmt.Errorf("%s describes no GET %s", file, route)
			}
		}
		schema := object{"$ref": "#/components/schemas/paravent.campaign.v1." + stream.message}
		responses["200"] = object{"description": stream.description, "content": object{stream.mediaType: object{"schema": schema}}}
	}
	data, err = json.Marshal(document)
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}
