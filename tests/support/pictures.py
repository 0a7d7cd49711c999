from io import BytesIO

from PIL import Image


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    file.seek(0)
    file.name = "wappen"
    return file


def picture(colour="red", size=(40, 20)):
    return saved(Image.new("RGB", size, colour))
