// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Questions} from "./Questions.sol";

// Probabilities are basis points, packed 16 bits each, the first lowest.
uint256 constant CERTAIN = 10_000;
uint32 constant WORST_SCORE = 200_000_000;

function isDistribution(uint256 packed, uint8 outcomes) pure returns (bool) {
    uint256 sum;
    for (uint256 i; i < outcomes; ++i) {
        sum += uint16(packed);
        packed >>= 16;
    }
    return sum == CERTAIN && packed == 0;
}

/// The squared error in basis points, summed over outcomes.
function brier(uint256 packed, Questions.State memory state) pure returns (uint32) {
    uint256 sum;
    for (uint256 outcome = 1; outcome <= state.outcomes; ++outcome) {
        uint256 miss = outcome == state.outcome ? CERTAIN - uint16(packed) : uint16(packed);
        sum += miss * miss;
        packed >>= 16;
    }
    return uint32(sum);
}
