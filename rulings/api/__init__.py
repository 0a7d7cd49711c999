from rulings.api.cases import router

__all__ = ["router"]
