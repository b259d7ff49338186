// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// Stands at the system address from which Arc logs each transfer a second time, with 18 decimals.
contract ArcLogs {
    event Transfer(address indexed from, address indexed to, uint256 value);

    function note(address from, address to, uint256 value) external {
        emit Transfer(from, to, value);
    }
}
