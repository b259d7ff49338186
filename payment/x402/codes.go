package x402

import "encoding/json"

// Code is why a payment was not taken. The set is open: peers may send others.
type Code string

// Codes of the specification.
const (
	InsufficientFunds   Code = "insufficient_funds"
	InvalidPayload      Code = "invalid_payload"
	InvalidRequirements Code = "invalid_payment_requirements"
	InvalidVersion      Code = "invalid_x402_version"
	InvalidState        Code = "invalid_transaction_state"
	UnsupportedScheme   Code = "unsupported_scheme"
	// SettlementPending is no failure: the payment may yet land, and the
	// buyer should send the very same one again.
	SettlementPending Code = "settlement_pending"

	InvalidSignature  Code = "invalid_exact_evm_payload_signature"
	RecipientMismatch Code = "invalid_exact_evm_payload_recipient_mismatch"
	ValueMismatch     Code = "invalid_exact_evm_payload_authorization_value_mismatch"
	NotYetValid       Code = "invalid_exact_evm_payload_authorization_valid_after"
	BadExpiry         Code = "invalid_exact_evm_payload_authorization_valid_before"
	NonceUsed         Code = "invalid_exact_evm_nonce_already_used"
	SimulationFailed  Code = "invalid_exact_evm_transaction_simulation_failed"

	ChannelMismatch  Code = "invalid_batch_settlement_evm_channel_id_mismatch"
	TokenMismatch    Code = "invalid_batch_settlement_evm_token_mismatch"
	WrongAuthorizer  Code = "invalid_batch_settlement_evm_receiver_authorizer_mismatch"
	WrongDelay       Code = "invalid_batch_settlement_evm_withdraw_delay_mismatch"
	VoucherSignature Code = "invalid_batch_settlement_evm_voucher_signature"
	TotalMismatch    Code = "invalid_batch_settlement_evm_cumulative_amount_mismatch"
	ExceedsBalance   Code = "invalid_batch_settlement_evm_cumulative_exceeds_balance"
	ChannelBusy      Code = "invalid_batch_settlement_evm_channel_busy"
	SmallDeposit     Code = "invalid_batch_settlement_evm_deposit_below_min_deposit"
	DepositFailed    Code = "invalid_batch_settlement_evm_deposit_simulation_failed"
	NothingToRefund  Code = "invalid_batch_settlement_evm_refund_no_balance"
	BadRefundAmount  Code = "invalid_batch_settlement_evm_refund_amount_invalid"
)

// UnboundNonce is ours. A seller whose payee is another address takes only a
// payment made for it, as others with that payee could be shown the same one.
const UnboundNonce Code = "credence_nonce_not_bound"

// Error lets a scheme return a code as its refusal.
func (c Code) Error() string { return string(c) }

// Correction is a refusal that comes with what the seller knows, in the Extra
// of the scheme's requirements.
type Correction struct {
	Code
	Extra json.RawMessage
}

func (c Correction) Unwrap() error { return c.Code }
