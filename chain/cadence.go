package chain

// pollsPerBlock sets how soon after a block we hear of it.
const pollsPerBlock = 5

// cadence says which of a follower's polls are worth a call. While blocks come
// on time it leaves out all but the last two before the next, and hears of each as soon.
type cadence struct {
	head uint64
	// turns is since that head was first seen.
	turns  int
	onTime bool
}

// due takes the next turn.
func (c *cadence) due() bool {
	c.turns++
	return !c.onTime || c.turns >= pollsPerBlock-1
}

// saw notes the head that a poll gave.
func (c *cadence) saw(head uint64) {
	if head != c.head {
		*c = cadence{head: head, onTime: head == c.head+1 && c.turns >= pollsPerBlock-1 && c.turns <= pollsPerBlock+1}
	}
}
