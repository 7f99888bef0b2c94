"""Random play in the PettingZoo environment. Run it: python examples/pettingzoo_env.py"""

from marubatsu.pettingzoo import MarubatsuEnv

if __name__ == "__main__":
    env = MarubatsuEnv("classic", opponent="weak")
    env.reset(seed=0)
    for agent in env.agent_iter():
        seen, reward, is_over, _, _ = env.last()
        env.step(None if is_over else env.action_space(agent).sample(seen["action_mask"]))
    print(f"{env.render()}\nReward for random play: {reward}")
