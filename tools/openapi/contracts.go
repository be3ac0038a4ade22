package main

import (
	"fmt"
	"os"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"
)

const campaignPackage = "paravent.campaign.v1"

// contracts is the descriptor set of every service.
type contracts struct {
	files   *protoregistry.Files
	types   *dynamicpb.Types
	methods map[string]protoreflect.MethodDescriptor // by operationId

	inRequests map[protoreflect.FullName]bool // the messages that some request can hold
	actions    map[protoreflect.FullName]bool // those that a campaign's Action can hold
}

func readContracts(path string) (*contracts, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var set descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal(data, &set); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	files, err := protodesc.NewFiles(&set)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	c := &contracts{
		files: files, types: dynamicpb.NewTypes(files), methods: map[string]protoreflect.MethodDescriptor{},
		inRequests: map[protoreflect.FullName]bool{}, actions: map[protoreflect.FullName]bool{},
	}
	for file := range files.RangeFiles {
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			for j := range service.Methods().Len() {
				method := service.Methods().Get(j)
				c.methods[fmt.Sprintf("%s_%s", service.Name(), method.Name())] = method
				collectMessages(method.Input(), c.inRequests)
			}
		}
	}
	collectMessages(c.message(campaignPackage+".Action"), c.actions)
	return c, nil
}

// collectMessages adds a message, and every message that it can hold.
func collectMessages(message protoreflect.MessageDescriptor, into map[protoreflect.FullName]bool) {
	if message == nil || into[message.FullName()] {
		return
	}
	into[message.FullName()] = true
	for i := range message.Fields().Len() {
		collectMessages(message.Fields().Get(i).Message(), into)
	}
}

// message returns the message with a full name, or nil.
func (c *contracts) message(name string) protoreflect.MessageDescriptor {
	found, _ := c.files.FindDescriptorByName(protoreflect.FullName(name))
	message, _ := found.(protoreflect.MessageDescriptor)
	return message
}

// option returns one of the options of common/v1/annotations.proto, if a descriptor has it.
// This module does not link their generated code, so it reads them again with the set's own types.
func (c *contracts) option(d protoreflect.Descriptor, name protoreflect.FullName) (protoreflect.Value, bool) {
	options := d.Options().ProtoReflect().New()
	encoded := d.Options().ProtoReflect().GetUnknown()
	if err := (proto.UnmarshalOptions{Resolver: c.types}).Unmarshal(encoded, options.Interface()); err != nil {
		panic(err) // buf has just encoded them with these types.
	}
	for field, value := range options.Range {
		if field.FullName() == "paravent.common.v1."+name {
			return value, true
		}
	}
	return protoreflect.Value{}, false
}

// enum returns an enum that the contracts are known to have.
func (c *contracts) enum(name protoreflect.FullName) protoreflect.EnumDescriptor {
	found, err := c.types.FindEnumByName(name)
	if err != nil {
		panic(err)
	}
	return found.Descriptor()
}
