// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {USDC} from "./USDC.sol";

/// Stands in for x402's ERC3009DepositCollector. The nonce ties a payer's
/// authorization to one channel.
contract DepositCollector {
    address private constant CHANNELS = 0x4020074e9dF2ce1deE5A9C1b5c3f541D02a10003;

    function collect(address payer, address token, uint256 amount, bytes32 channel, bytes calldata data) external {
        require(msg.sender == CHANNELS, "caller is not the channel contract");
        (uint256 validAfter, uint256 validBefore, uint256 salt, bytes memory signature) =
            abi.decode(data, (uint256, uint256, uint256, bytes));
        bytes32 nonce = keccak256(abi.encode(channel, salt));
        USDC(token).receiveWithAuthorization(payer, address(this), amount, validAfter, validBefore, nonce, signature);
        USDC(token).transfer(CHANNELS, amount);
    }
}
