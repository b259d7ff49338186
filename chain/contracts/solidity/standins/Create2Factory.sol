// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Create2} from "@openzeppelin/contracts/utils/Create2.sol";

/// Stands in for the deterministic deployment proxy that public chains have.
/// It takes a 32-byte salt followed by creation code, and returns the address.
contract Create2Factory {
    fallback(bytes calldata input) external payable returns (bytes memory) {
        return abi.encodePacked(Create2.deploy(msg.value, bytes32(input[:32]), input[32:]));
    }
}
