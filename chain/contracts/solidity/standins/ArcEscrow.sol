// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Escrow} from "../Escrow.sol";

/// Stands in for Arc's escrow. What fees that takes is not known, so this takes
/// 1% of each kind. Its code is placed at genesis, so no constructor runs.
contract ArcEscrow is Escrow(IERC20(address(0))) {
    address private constant TREASURY = address(0xFEE);

    function paymentToken() public pure override returns (IERC20) {
        return IERC20(0x3600000000000000000000000000000000000000);
    }

    function takeFees(Job storage job) internal override returns (uint256) {
        uint256 each = job.budget / 100;
        require(paymentToken().transfer(TREASURY, each) && paymentToken().transfer(job.evaluator, each));
        return 2 * each;
    }
}
