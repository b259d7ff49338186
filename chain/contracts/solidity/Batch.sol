// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// Lets one transaction carry many calls to the same contract.
abstract contract Batch {
    /// The call at `index` was refused, and changed nothing.
    event Skipped(uint256 index, bytes reason);

    /// Runs each call as the sender. One that fails, perhaps because somebody
    /// else finished that step first, does not undo the others.
    function batch(bytes[] calldata calls) external {
        for (uint256 i; i < calls.length; ++i) {
            (bool ok, bytes memory reason) = address(this).delegatecall(calls[i]);
            if (!ok) emit Skipped(i, reason);
        }
    }
}
