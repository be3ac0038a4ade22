// Package packs loads, merges and digests rule packs, for any game's rules message.
//
// In a rules message every scalar is optional. Rows with an "id" merge by it,
// field by field, and go away when "removed" is set. Any other list is an
// ordered table: it sits in a message of its own and is replaced whole. A change
// marks the nearest "origin" above it as the group's own.
package packs

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// House is the one complete pack of each game, which all others extend.
const House = "house"

// Config is what an operator chooses about packs.
type Config struct {
	Dir     string `help:"A folder of further rule packs, as YAML files." name:"packs" placeholder:"DIR"`
	Default string `default:"house" help:"The pack for calls that name none." name:"default-pack" placeholder:"NAME"`
}

// Format is what a game tells about its packs. M is its rules message, and R
// the same rules as its rule functions take them.
type Format[M proto.Message, R any] struct {
	Game    commonv1.Game
	BuiltIn fs.FS // holds packs/*.yaml
	Texts   *texts.Catalog
	// Compile converts merged rules, and refuses those that contradict
	// themselves. Its field paths start at the rules message.
	Compile func(M) (R, error)
}

// Pack is one complete set of rules. It is shared between calls: never change it.
type Pack[M proto.Message, R any] struct {
	Info    *commonv1.Pack
	Message M
	Rules   R
}

// Set holds every pack of one game.
type Set[M proto.Message, R any] struct {
	Format[M, R]

	packs     []*Pack[M, R]
	byDefault *Pack[M, R]
	recent    *lru.Cache[recentKey, *Pack[M, R]]
}

// Load reads a game's built-in packs and the operator's. An error in a file
// names the file, the line and the cause.
func Load[M proto.Message, R any](format Format[M, R], config Config) (*Set[M, R], error) {
	recent, err := lru.New[recentKey, *Pack[M, R]](recentPacks)
	if err != nil {
		return nil, err
	}
	s := &Set[M, R]{Format: format, recent: recent}
	if err := checkShape(blank[M]().ProtoReflect().Descriptor()); err != nil {
		return nil, err
	}
	files, err := s.readFiles(config.Dir)
	if err != nil {
		return nil, err
	}
	if err := s.addAll(files); err != nil {
		return nil, err
	}
	// A game that lacks the chosen pack keeps its own: sr4a exists for Shadowrun alone.
	s.byDefault = cmp.Or(s.find(config.Default), s.find(House))
	if s.byDefault == nil {
		return nil, fmt.Errorf("%s has no pack %q", format.Game, House)
	}
	s.byDefault.Info.IsDefault = true
	return s, nil
}

// addAll adds each file once the pack that it extends is in.
func (s *Set[M, R]) addAll(files []*file) error {
	for len(files) > 0 {
		ready := slices.IndexFunc(files, func(f *file) bool { return f.isRoot() || s.find(f.parent()) != nil })
		if ready < 0 {
			return s.explainOrphans(files)
		}
		if err := s.add(files[ready]); err != nil {
			return err
		}
		files = slices.Delete(files, ready, ready+1)
	}
	return nil
}

func (f *file) isRoot() bool { return f.builtIn && f.header.GetName() == House }

func (f *file) parent() string { return cmp.Or(f.header.GetExtends(), House) }

func (s *Set[M, R]) explainOrphans(files []*file) error {
	for _, f := range files {
		waiting := slices.ContainsFunc(files, func(other *file) bool {
			return spelling.Fold(other.header.GetName()) == spelling.Fold(f.parent())
		})
		if !waiting {
			return f.explain(s.unknown("extends", f.parent()), f.top, s.Texts)
		}
	}
	f := files[0]
	return f.explain(fault.Invalid("extends", "pack.extends_itself", explain.Text("got", f.parent())), f.top, s.Texts)
}

func (s *Set[M, R]) add(f *file) error {
	info := &commonv1.Pack{Name: f.header.GetName(), Title: f.header.GetTitle(), BuiltIn: f.builtIn}
	if s.find(info.GetName()) != nil {
		return f.explain(fault.Invalid("name", "pack.name_taken", explain.Text("got", info.GetName())), f.top, s.Texts)
	}
	base, change := blank[M](), blank[M]()
	if !f.isRoot() {
		parent := s.find(f.parent())
		base = parent.Message
		info.Extends = parent.Info.GetName()
	}
	if err := cmp.Or(f.body.Decode(change), validation.Check(change)); err != nil {
		return f.explain(err, f.body, s.Texts)
	}
	pack, err := s.derive(info, base, change, &merger{builtIn: f.builtIn})
	if err != nil {
		return f.explain(err, f.body, s.Texts)
	}
	s.packs = append(s.packs, pack)
	return nil
}

func (s *Set[M, R]) derive(info *commonv1.Pack, base, change M, m *merger) (*Pack[M, R], error) {
	merged := proto.CloneOf(base)
	m.message(merged.ProtoReflect(), change.ProtoReflect(), "")
	if err := fault.Join(m.errs...); err != nil {
		return nil, err
	}
	spellOutZeros(merged.ProtoReflect())
	pack := &Pack[M, R]{Info: info, Message: merged}
	err := validation.Check(merged)
	if err == nil {
		pack.Rules, err = s.Compile(merged)
	}
	if err != nil {
		return nil, inTermsOfChange(err, merged.ProtoReflect(), change.ProtoReflect())
	}
	info.Digest = digest(merged.ProtoReflect())
	return pack, nil
}

// Resolve returns the rules in force for a call: the named pack, or the default
// one, under the house rules if there are any.
func (s *Set[M, R]) Resolve(name string, houseRules M) (*Pack[M, R], error) {
	pack := s.byDefault
	if name != "" {
		pack = s.find(name)
		if pack == nil {
			return nil, s.unknown("options.pack", name)
		}
	}
	if !houseRules.ProtoReflect().IsValid() {
		return pack, nil
	}
	pack, err := s.underHouseRules(pack, houseRules)
	return pack, fault.Under("houseRules", err)
}

// List describes every pack, each after the one that it extends.
func (s *Set[M, R]) List() []*commonv1.Pack {
	infos := make([]*commonv1.Pack, len(s.packs))
	for i, pack := range s.packs {
		infos[i] = pack.Info
	}
	return infos
}

func (s *Set[M, R]) find(name string) *Pack[M, R] {
	at := slices.IndexFunc(s.packs, func(p *Pack[M, R]) bool { return p.Info.GetName() == name })
	if at < 0 {
		name = spelling.Fold(name)
		at = slices.IndexFunc(s.packs, func(p *Pack[M, R]) bool { return spelling.Fold(p.Info.GetName()) == name })
	}
	if at < 0 {
		return nil
	}
	return s.packs[at]
}

func (s *Set[M, R]) unknown(field, name string) error {
	names := make([]string, len(s.packs))
	for i, pack := range s.packs {
		names[i] = pack.Info.GetName()
	}
	return fault.Invalid(field, "pack.unknown",
		explain.Text("got", spelling.Clip(name)), explain.Text("nearest", spelling.Nearest(name, names)))
}

func blank[M proto.Message]() M {
	var none M
	message, _ := none.ProtoReflect().New().Interface().(M)
	return message
}
