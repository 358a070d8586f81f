"""The strategies that come with the package."""

from homegame.bots.plans import PLANS

# In no-limit, solving at the table plays as well as a tree and is harder to exploit.
SHIPPED_PLANS = [name for name, plan in PLANS.items() if plan.game.limit or plan.is_book]
