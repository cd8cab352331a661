"""The missions and their captains, which `missions.toml` lists."""

from .missions import Captain, Hiding, Hunting, Mission, mission_of, missions, next_mission

__all__ = ["Captain", "Hiding", "Hunting", "Mission", "mission_of", "missions", "next_mission"]
