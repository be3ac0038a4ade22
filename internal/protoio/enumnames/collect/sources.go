package main

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	_ "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1" // It imports every other contract.
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/enumnames"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// table holds the names of enum values, by each value's full name.
type table map[protoreflect.FullName]enumnames.Names

func (t table) add(value protoreflect.FullName, english, french string) {
	t[value] = enumnames.Names{English: appendNew(t[value].English, english), French: appendNew(t[value].French, french)}
}

func appendNew(names []string, name string) []string {
	if name == "" || slices.ContainsFunc(names, func(known string) bool { return spelling.Fold(known) == spelling.Fold(name) }) {
		return names
	}
	return append(names, name)
}

// collect reads every source of names in a repository.
func collect(repository fs.FS) (table, error) {
	found := table{}
	for contract, values := range valuesByContract() {
		service := rpcinfo.ShortName(string(contract))
		if rpcinfo.GameOf(string(contract)) == commonv1.Game_GAME_UNSPECIFIED {
			if err := found.addWords(repository, "shared", values); err != nil {
				return nil, err
			}
			continue
		}
		if err := found.addPack(repository, contract); err != nil {
			return nil, fmt.Errorf("the house pack of %s: %w", service, err)
		}
		if err := found.addWords(repository, service, values); err != nil {
			return nil, err
		}
		if err := found.addTerms(repository, service, values); err != nil {
			return nil, err
		}
	}
	return found, found.addAliases(repository)
}

// valuesByContract returns the enum values of each of Paravent's protobuf packages.
func valuesByContract() map[protoreflect.FullName][]protoreflect.EnumValueDescriptor {
	values := map[protoreflect.FullName][]protoreflect.EnumValueDescriptor{}
	for enumType := range protoregistry.GlobalTypes.RangeEnums {
		enum := enumType.Descriptor()
		contract := enum.ParentFile().Package()
		if !strings.HasPrefix(string(contract), "paravent.") {
			continue
		}
		for i := 1; i < enum.Values().Len(); i++ {
			values[contract] = append(values[contract], enum.Values().Get(i))
		}
	}
	return values
}

// addWords reads the console's words, where a value's key is its name in the contract.
func (t table) addWords(repository fs.FS, glossary string, values []protoreflect.EnumValueDescriptor) error {
	var words map[protoreflect.Name][2]string
	if err := readYAML(repository, "gateway/console/web/words/"+glossary+".json", &words); err != nil {
		return err
	}
	for _, value := range values {
		if word, ok := words[value.Name()]; ok {
			t.add(value.FullName(), word[0], word[1])
		}
	}
	return nil
}

// addTerms reads a game's terms. The key of RANGE_BAND_SHORT is any word of its prefix, then the rest: "band.short".
func (t table) addTerms(repository fs.FS, game string, values []protoreflect.EnumValueDescriptor) error {
	var terms map[string]struct{ En, Fr string }
	if err := readYAML(repository, "services/"+game+"/texts/terms.yaml", &terms); err != nil {
		return err
	}
	for _, value := range values {
		prefix := enumnames.Prefix(value.Parent().(protoreflect.EnumDescriptor))
		for word := range strings.SplitSeq(prefix, "_") {
			if term, ok := terms[strings.ToLower(word+"."+enumnames.Short(value))]; ok {
				t.add(value.FullName(), term.En, term.Fr)
			}
		}
	}
	return nil
}

// addPack reads the names of the rows of a game's house pack.
func (t table) addPack(repository fs.FS, contract protoreflect.FullName) error {
	rulesType, err := protoregistry.GlobalTypes.FindMessageByName(contract.Append("Rules"))
	if err != nil {
		return err
	}
	data, err := fs.ReadFile(repository, "services/"+rpcinfo.ShortName(string(contract))+"/packs/house.yaml")
	if err != nil {
		return err
	}
	pack, err := lenient.ParseYAML(data)
	if err != nil {
		return err
	}
	rules := rulesType.New()
	if err := pack.Take("rules").Decode(rules.Interface()); err != nil {
		return err
	}
	t.addRows(rules)
	return nil
}

// addRows takes each message that has a name and starts with an enum field as the name of that field's value.
func (t table) addRows(message protoreflect.Message) {
	fields := message.Descriptor().Fields()
	if row, ok := message.Interface().(interface{ GetName() *commonv1.Name }); ok && fields.Get(0).Enum() != nil {
		value := fields.Get(0).Enum().Values().ByNumber(message.Get(fields.Get(0)).Enum())
		if value != nil && value.Number() != 0 {
			t.add(value.FullName(), row.GetName().GetEn(), row.GetName().GetFr())
		}
	}
	for i := range fields.Len() {
		switch field := fields.Get(i); {
		case field.Message() == nil || !message.Has(field):
		case field.IsList():
			rows := message.Get(field).List()
			for j := range rows.Len() {
				t.addRows(rows.Get(j).Message())
			}
		default:
			t.addRows(message.Get(field).Message())
		}
	}
}

func (t table) addAliases(repository fs.FS) error {
	const path = "internal/protoio/enumnames/aliases.yaml"
	var aliases map[string]map[string]struct{ En, Fr []string }
	if err := readYAML(repository, path, &aliases); err != nil {
		return err
	}
	for _, service := range slices.Sorted(maps.Keys(aliases)) {
		for name, alias := range aliases[service] {
			value := protoreflect.FullName("paravent." + service + ".v1." + name)
			if _, err := protoregistry.GlobalFiles.FindDescriptorByName(value); err != nil {
				return fmt.Errorf("%s: %s: %w", path, value, err)
			}
			for _, english := range alias.En {
				t.add(value, english, "")
			}
			for _, french := range alias.Fr {
				t.add(value, "", french)
			}
		}
	}
	return nil
}

// readYAML also reads JSON, which is YAML.
func readYAML(repository fs.FS, path string, into any) error {
	data, err := fs.ReadFile(repository, path)
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
