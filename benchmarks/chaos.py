"""The long version of the chaos test: `python -m benchmarks.chaos [SEED]`."""

import asyncio
import sys

from benchmarks.harness import scratch
from tests.system.chaos import calm_and_stormy

KILLS = 25


async def main(seed: int) -> None:
    with scratch() as folder:
        calm, stormy = await calm_and_stormy(
            folder, learners=100, moves=60, kills=KILLS, fault_rate=0.05, seed=seed
        )
    print(f"{stormy.updates} updates, {KILLS} kills, {stormy.spoiled_calls} spoiled calls")
    print(f"rows compared: {sum(map(len, calm.state))}; refused calls: {len(stormy.refused)}")
    if stormy.state != calm.state or stormy.refused:
        sys.exit("The final state differs from the undisturbed run's.")
    print("The final state equals the undisturbed run's.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1))
