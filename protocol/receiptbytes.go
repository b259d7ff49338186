package protocol

import (
	"encoding/hex"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"
)

// canonicalReceipt writes what marshalling and canonicalising an unsigned
// receipt would, in a fraction of the time. Every purchase needs that twice.
func canonicalReceipt(e *envelope[Receipt]) []byte {
	const usualSize = 1024
	r, w := &e.Body, make(jsonWriter, 0, usualSize)
	w = w.raw(`{"author":`).hex(e.Author[:])
	w = w.raw(`,"body":{"amount":`).text(r.Amount.Micro()).raw(`,"answer":`).text(r.Answer.String()).raw(`,"buyer":`).hex(r.Buyer[:])
	w = w.raw(`,"pay_to":`).hex(r.PayTo[:]).raw(`,"payment":`).hex(r.Payment[:]).raw(`,"request":`).text(r.Request.String())
	if r.Salt != (common.Hash{}) {
		w = w.raw(`,"salt":`).hex(r.Salt[:])
	}
	w = w.raw(`,"scheme":`).text(string(r.Scheme)).raw(`,"service":`).text(string(r.Service))
	if r.Transaction != (common.Hash{}) {
		w = w.raw(`,"transaction":`).hex(r.Transaction[:])
	}
	if v := &r.Voucher; *v != (Voucher{}) {
		w = w.raw(`,"voucher":{"salt":`).hex(v.Salt[:]).raw(`,"signature":`).hex([]byte(v.Signature)).raw(`,"signer":`).hex(v.Signer[:])
		w = w.raw(`,"total":`).text(v.Total.Micro()).raw(`,"withdraw_delay":`).number(uint64(v.WithdrawDelay)).raw(`}`)
	}
	return w.raw(`},"kind":"receipt","network":{"chain":`).number(uint64(e.Network.Chain)).raw(`,"contract":`).hex(e.Network.Contract[:]).raw(`}}`)
}

type jsonWriter []byte

func (w jsonWriter) raw(json string) jsonWriter { return append(w, json...) }

func (w jsonWriter) number(n uint64) jsonWriter { return strconv.AppendUint(w, n, 10) }

func (w jsonWriter) hex(data []byte) jsonWriter {
	return append(hex.AppendEncode(w.raw(`"0x`), data), '"')
}

func (w jsonWriter) text(s string) jsonWriter {
	quoted, _ := jsontext.AppendQuote(w, s) // bad UTF-8 is replaced, as Marshal does
	return quoted
}
