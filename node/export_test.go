package node

// MarkGap leaves a store as a restore does.
var MarkGap = markGap
