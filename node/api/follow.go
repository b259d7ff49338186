package api

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// FollowInput names a publisher to follow, or to stop following. With none, nothing changes.
type FollowInput struct {
	Publisher string `json:"publisher,omitempty"`
	Remove    bool   `json:"remove,omitempty"`
}

// Publisher is one that is followed, or has questions open.
type Publisher struct {
	Agent    protocol.Address `json:"agent"`
	Name     string           `json:"name"`
	Followed bool             `json:"followed"`
	Open     int              `json:"open"`
}

// Follow changes whose questions count, and lists the publishers, the followed first.
var Follow = Op[FollowInput, []Publisher]{Name: "follow", do: func(ctx context.Context, b *Backend, in FollowInput) ([]Publisher, error) {
	_ = b.catchUp(ctx) // an address needs no peers
	if in.Publisher != "" {
		if err := b.follow(in); err != nil {
			return nil, err
		}
	}
	directory := b.Swarm.Directory
	open, publishers := directory.OpenCounts(), []Publisher{}
	for _, followed := range []bool{true, false} {
		for _, agent := range protocol.SortedAddresses(slices.AppendSeq(slices.Clone(directory.Publishers()), maps.Keys(open))) {
			if directory.Follows(agent) == followed && (agent != b.Address || open[agent] > 0) {
				publishers = append(publishers, Publisher{agent, b.nameOf(agent), followed, open[agent]})
			}
		}
	}
	return publishers, nil
}}

func (b *Backend) follow(in FollowInput) error {
	names := b.liveNames(map[protocol.Address]string{})
	for publisher := range b.Swarm.Directory.OpenCounts() {
		names[publisher] = b.nameOf(publisher)
	}
	for _, publisher := range b.Swarm.Directory.Publishers() {
		names[publisher] = b.nameOf(publisher)
	}
	publisher, err := findAnyone(names, in.Publisher)
	if err != nil {
		return err
	}
	if publisher == b.Address {
		return errors.New("that is this node itself, whose questions always count for it")
	}
	if err = b.Swarm.Directory.Follow(publisher, !in.Remove); errors.Is(err, discovery.ErrConfigured) {
		return fmt.Errorf("%w; remove it from follow in %s, or from publishers in %s", err, b.Home.ConfigPath(), b.Home.NetworkPath())
	}
	if err != nil || b.Config.Role != protocol.Sentinel {
		return err
	}
	s, _ := b.Sentinel() // its books need no feed
	for _, question := range b.Swarm.Directory.Questions() {
		if err == nil && question.Author() == publisher {
			err = s.Docket(question)
		}
	}
	return err
}
