package main

import (
	"fmt"
	"strings"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/proto"
)

// declare returns each namespace, then the indexes of messages and of calls.
func declare(namespaces []*namespace) (string, error) {
	var out printer
	for _, n := range namespaces {
		if err := out.namespace(n); err != nil {
			return "", err
		}
	}
	out.messageIndex(namespaces)
	if err := out.callIndex(namespaces); err != nil {
		return "", err
	}
	return out.String(), nil
}

type printer struct{ strings.Builder }

func (p *printer) linef(depth int, format string, args ...any) {
	fmt.Fprintf(p, "%s%s\n", strings.Repeat("  ", depth), fmt.Sprintf(format, args...))
}

func (p *printer) comment(depth int, comment protogen.Comments) {
	text := strings.ReplaceAll(strings.TrimSpace(string(comment)), "*/", `*\/`)
	if text == "" {
		return
	}
	if !strings.Contains(text, "\n") {
		p.linef(depth, "/** %s */", text)
		return
	}
	p.linef(depth, "/**")
	for line := range strings.SplitSeq(" "+text, "\n") {
		p.linef(depth, " *%s", line)
	}
	p.linef(depth, " */")
}

func (p *printer) namespace(n *namespace) error {
	p.linef(0, "\nexport namespace %s {", n.name)
	for i, message := range n.messages {
		if i > 0 {
			p.linef(0, "")
		}
		if err := p.message(message); err != nil {
			return err
		}
	}
	for _, enum := range n.enums {
		p.linef(0, "")
		p.enum(enum)
	}
	p.linef(0, "}")
	return nil
}

func (p *printer) message(message *protogen.Message) error {
	p.comment(1, message.Comments.Leading)
	p.linef(1, "export interface %s {", localName(message.Desc))
	for _, field := range message.Fields {
		typeName, err := fieldType(field.Desc)
		if err != nil {
			return fmt.Errorf("%s: %w", field.Desc.FullName(), err)
		}
		name := field.Desc.JSONName()
		if field.Desc.HasPresence() {
			name += "?"
		}
		if oneof := field.Oneof; oneof != nil && !oneof.Desc.IsSynthetic() && oneof.Fields[0] == field {
			about := strings.Join(strings.Fields(string(oneof.Comments.Leading)), " ")
			p.linef(2, "// One of the next %d at most. %s", len(oneof.Fields), about)
		}
		p.comment(2, field.Comments.Leading)
		p.linef(2, "%s: %s;", name, typeName)
	}
	p.linef(1, "}")
	return nil
}

func (p *printer) enum(enum *protogen.Enum) {
	p.comment(1, enum.Comments.Leading)
	p.linef(1, "export type %s =", localName(enum.Desc))
	for i, value := range enum.Values {
		end := ""
		if i == len(enum.Values)-1 {
			end = ";"
		}
		p.comment(2, value.Comments.Leading)
		p.linef(2, "| '%s'%s", value.Desc.Name(), end)
	}
}

func (p *printer) messageIndex(namespaces []*namespace) {
	p.linef(0, "\n/** Each message by its name. */")
	p.linef(0, "export interface Messages {")
	for _, n := range namespaces {
		for _, message := range n.messages {
			p.linef(1, "'%[1]s': %[1]s;", qualifiedName(message.Desc))
		}
	}
	p.linef(0, "}")
}

func (p *printer) callIndex(namespaces []*namespace) error {
	p.linef(0, "")
	p.comment(0, "Each call by its name. The path takes the request's fields that it names; the others go in the body,\n"+
		" or for GET and DELETE in the query. A call with `stream` sends its response many times.")
	p.linef(0, "export interface Calls {")
	for _, n := range namespaces {
		for _, method := range n.methods {
			route, err := routeOf(method)
			if err != nil {
				return err
			}
			p.comment(1, method.Comments.Leading)
			p.linef(1, "'%s.%s': {", n.name, method.Desc.Name())
			p.linef(2, "route: '%s';", route)
			p.linef(2, "request: Input<%s>;", qualifiedName(method.Input.Desc))
			p.linef(2, "response: %s;", qualifiedName(method.Output.Desc))
			if method.Desc.IsStreamingServer() {
				p.linef(2, "stream: true;")
			}
			p.linef(1, "};")
		}
	}
	p.linef(0, "}")
	return nil
}

// routeOf returns a call's HTTP method and path. It refuses a mapping under which the JSON would not be the whole message.
func routeOf(method *protogen.Method) (string, error) {
	rule, _ := proto.GetExtension(method.Desc.Options(), annotations.E_Http).(*annotations.HttpRule)
	if body := rule.GetBody(); (body != "" && body != "*") || rule.GetResponseBody() != "" {
		return "", fmt.Errorf("%s maps a body to a single field, which is not supported", method.Desc.FullName())
	}
	switch pattern := rule.GetPattern().(type) {
	case *annotations.HttpRule_Get:
		return "GET " + pattern.Get, nil
	case *annotations.HttpRule_Post:
		return "POST " + pattern.Post, nil
	case *annotations.HttpRule_Put:
		return "PUT " + pattern.Put, nil
	case *annotations.HttpRule_Patch:
		return "PATCH " + pattern.Patch, nil
	case *annotations.HttpRule_Delete:
		return "DELETE " + pattern.Delete, nil
	default:
		return "", fmt.Errorf("%s has no REST route", method.Desc.FullName())
	}
}
