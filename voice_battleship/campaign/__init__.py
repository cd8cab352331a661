"""Games that follow on from each other: the missions that `missions.toml` lists, and best of three."""

from .missions import MISSIONS, Captain, Hiding, Hunting, Mission, mission_of, next_mission

__all__ = ["MISSIONS", "Captain", "Hiding", "Hunting", "Mission", "mission_of", "next_mission"]
