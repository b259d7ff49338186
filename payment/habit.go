package payment

import (
	"maps"
	"math"
	"sync"
	"time"

	"github.com/credence/credence/protocol"
)

// habitFade is the time in which a purchase's weight falls by a factor of e.
const habitFade = time.Hour

// Habit is what a seller has delivered to us lately: about the last hour's
// worth, since the node started.
type Habit struct {
	Purchases float64
	spent     float64
	at        protocol.Time
}

// Spent is what those purchases cost.
func (h Habit) Spent() protocol.Money { return protocol.Money(h.spent) }

func (h Habit) faded(now protocol.Time) Habit {
	weight := math.Exp(-float64(max(now.Sub(h.at), 0)) / float64(habitFade))
	return Habit{h.Purchases * weight, h.spent * weight, now}
}

// habits is by seller. The zero value is ready.
type habits struct {
	mu sync.Mutex
	of map[protocol.Address]Habit
}

func (h *habits) with(seller protocol.Address, now protocol.Time) Habit {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.of[seller].faded(now)
}

func (h *habits) add(seller protocol.Address, amount protocol.Money, now protocol.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.of == nil {
		h.of = map[protocol.Address]Habit{}
	}
	was := h.of[seller].faded(now)
	h.of[seller] = Habit{was.Purchases + 1, was.spent + float64(amount), now}
}

// forget drops the habits that have faded away.
func (h *habits) forget(now protocol.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.of, func(_ protocol.Address, habit Habit) bool { return habit.faded(now).Purchases < 0.01 })
}
