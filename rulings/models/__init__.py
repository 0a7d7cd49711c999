from rulings.models.case import Appeal, Case, Finding, Kind, PanelMember, Statement
from rulings.models.decision import Action, Decision, Level, Opinion

__all__ = ["Action", "Appeal", "Case", "Decision", "Finding", "Kind", "Level", "Opinion", "PanelMember", "Statement"]
