//go:build race

package payment_test

// slowdown is about what the race detector costs. The bank then has that many times fewer orders, and slower blocks.
const slowdown = 6
