import pytest
from PIL import Image
from PIL.ExifTags import IFD, Base

from mmyolo_litter.surveying.ground.metadata import read_metadata

SENSOR = dict(FocalLength=8.0, FocalPlaneXResolution=80.0, FocalPlaneResolutionUnit=4)
CALIBRATED = '<drone-dji:CalibratedFocalLength>620.5</drone-dji:CalibratedFocalLength>'


@pytest.mark.parametrize(
    ('size', 'tags', 'xmp', 'focal_px'),
    [
        ((360, 240), dict(FocalLengthIn35mmFilm=50), '', 500),
        ((300, 400), dict(FocalLengthIn35mmFilm=26), '', 26 * 400 / 34.613),
        ((400, 225), dict(FocalLengthIn35mmFilm=26), '', 26 * 400 / 34.613),
        ((400, 300), dict(SENSOR, ExifImageWidth=800), '', 320),
        ((360, 240), dict(SENSOR, FocalLengthIn35mmFilm=24), '', 240),
        ((360, 240), dict(FocalLengthIn35mmFilm=60), CALIBRATED, 620.5),
        ((360, 240), dict(DigitalZoomRatio=2.0), CALIBRATED, None),
        ((400, 300), dict(FocalLength=8.0, FocalLengthIn35mmFilm=0), '', None),
    ],
)
def test_the_focal_length(tmp_path, size, tags, xmp, focal_px):
    exif = Image.Exif()
    exif.get_ifd(IFD.Exif).update({Base[name]: value for name, value in tags.items()})
    Image.new('L', size).save(path := tmp_path / 'a.jpg', exif=exif, xmp=xmp.encode())
    assert read_metadata(path, None, False).focal_px == pytest.approx(focal_px, abs=0.05)


def test_broken_exif_is_no_metadata(tmp_path):
    Image.new('L', (9, 9)).save(path := tmp_path / 'a.jpg', exif=b'Exif\0\0garbage')
    assert len(read_metadata(path, None, False).missing) == 5
