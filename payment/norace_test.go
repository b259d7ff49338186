//go:build !race

package payment_test

const slowdown = 1
