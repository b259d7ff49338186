// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ArcLogs} from "./ArcLogs.sol";
import {USDC} from "./USDC.sol";

/// Stands in for Arc's USDC, which is the coin that pays for gas, seen with 6
/// decimals in place of 18. The EVM lets no contract take an account's coin, so
/// this one pays coin out of a reserve and notes what each account has paid away.
contract ArcUSDC is USDC {
    uint256 private constant SCALE = 1e12;
    ArcLogs private constant SYSTEM = ArcLogs(0xffffFFFfFFffffffffffffffFfFFFfffFFFfFFfE);

    mapping(address => uint256) private paid;
    /// What accounts with code have received, as they may refuse coin.
    mapping(address => uint256) private received;

    /// What Arc would give as the account's own balance.
    function coinOf(address account) public view returns (uint256) {
        return Math.saturatingSub(account.balance + received[account], paid[account]);
    }

    function balanceOf(address account) public view override returns (uint256) {
        return coinOf(account) / SCALE;
    }

    function _update(address from, address to, uint256 value) internal override {
        requireMovable(from, to);
        if (from != address(0)) {
            require(balanceOf(from) >= value, "ERC20: transfer amount exceeds balance");
            paid[from] += value * SCALE;
        }
        if (to.code.length > 0) {
            received[to] += value * SCALE;
        } else {
            (bool sent,) = to.call{value: value * SCALE}("");
            require(sent, "the reserve is empty");
        }
        SYSTEM.note(from, to, value * SCALE);
        emit Transfer(from, to, value);
    }

    function barred() internal pure override returns (string memory) {
        return "Blocked address";
    }
}
