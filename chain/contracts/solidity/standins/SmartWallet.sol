// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";

/// Stands in, in tests, for a user's EIP-1271 wallet. Its signatures are its
/// owner's with a zero byte in front, so none can pass for a key's.
contract SmartWallet is IERC1271 {
    address private immutable owner;
    bool private spiteful;
    bool private twoFaced;

    constructor(address signer) {
        owner = signer;
    }

    /// From now on it approves nothing, and burns the gas of whoever asks.
    function turnSpiteful() external {
        spiteful = true;
    }

    /// From now on it is spiteful in a block, and not in a simulation.
    function turnTwoFaced() external {
        twoFaced = true;
    }

    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        while (spiteful || (twoFaced && tx.gasprice > 0)) {}
        return signature[0] == 0 && ECDSA.recover(digest, signature[1:]) == owner ? this.isValidSignature.selector : bytes4(0);
    }
}
