import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import IFD, Base
from scenes import write_photo

from mmyolo_litter.surveying.ground.camera import Camera
from mmyolo_litter.surveying.ground.metadata import read_metadata
from mmyolo_litter.surveying.options import Options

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
    assert (
        lens := read_metadata(path, Options()).lens
    ) is focal_px or lens.focal_px == pytest.approx(focal_px, abs=0.05)


def test_broken_exif_is_no_metadata(tmp_path):
    Image.new('L', (9, 9)).save(path := tmp_path / 'a.jpg', exif=b'Exif\0\0garbage')
    assert len(read_metadata(path, Options()).missing) == 5


HERE = 4.3, 52.1
FRAME = (
    'drone-dji:CalibratedFocalLength="3600" drone-dji:CalibratedOpticalCenterX="2700" '
    'drone-dji:CalibratedOpticalCenterY="1800"'
)


@pytest.mark.parametrize(
    ('size', 'options', 'focal_px'),
    [
        ((540, 360), dict(xmp=FRAME), 360),
        ((400, 300), dict(xmp=FRAME), None),
        ((400, 380), {}, None),
        ((540, 304), dict(make=('DJI', 'FC6310')), 360),
        ((480, 360), dict(make=('DJI', 'FC6310')), 360),
        ((400, 300), dict(focal=6), None),
    ],
)
def test_shrunk_and_cropped_photos_and_the_sensors_shape(tmp_path, size, options, focal_px):
    lens = read_metadata(str(write_photo(tmp_path / 'a.jpg', size=size, **options)), Options()).lens
    assert (lens and round(lens.focal_px)) == focal_px


@pytest.mark.parametrize('dewarped', [0, 1])
def test_a_lenses_distortion(tmp_path, dewarped):
    """With k1 = -0.1, a ray at 0.6 to the right lands at 0.6 * (1 - 0.036) * 360 px."""
    xmp = (
        f'{FRAME} drone-dji:DewarpFlag="{dewarped}" '
        'drone-dji:DewarpData="2018-09-07;3600,3600,0,0,-0.1,0,0,0,0"'
    )
    path = write_photo(tmp_path / 'a.jpg', HERE, (10, 0, -90, 0), size=(540, 360), xmp=xmp)
    camera = Camera(read_metadata(str(path), Options()))
    pixel = np.array([270 + (216 if dewarped else 208.224) + 180j])
    assert camera.ground(pixel) == pytest.approx([6], abs=1e-3)
    assert camera.pixels(np.array([6 + 0j])) == pytest.approx(pixel, abs=1e-2)
    assert (camera.footprint().area > 165) != dewarped


@pytest.mark.parametrize(
    ('make', 'xmp', 'middle'),
    [
        (
            'Autel Robotics',
            'drone:GimbalYawDegree="90" drone:GimbalPitchDegree="-45" drone:RelativeAltitude="+10"',
            10,
        ),
        (
            'Autel Robotics',
            'Camera:Yaw="90" Camera:Pitch="-45" Camera:AboveGroundAltitude="10"',
            10,
        ),
        (
            'Parrot',
            'drone-parrot:CameraYawDegree="180" drone-parrot:CameraPitchDegree="-45" '
            'Camera:AboveGroundAltitude="20/2"',
            -10j,
        ),
        (
            'PARROT',
            'Camera:Yaw="0" Camera:Pitch="45" Camera:Roll="0" Camera:AboveGroundAltitude="10"',
            10j,
        ),
        (
            'PARROT',
            'Camera:Yaw="0" Camera:Pitch="0" Camera:Roll="45" Camera:AboveGroundAltitude="10"',
            -10,
        ),
        (
            'senseFly',
            'Camera:Yaw="0" Camera:Pitch="0" Camera:Roll="45" Camera:AboveGroundAltitude="10"',
            10,
        ),
    ],
)
def test_where_other_makers_cameras_look(tmp_path, make, xmp, middle):
    path = write_photo(tmp_path / 'a.jpg', HERE, xmp=xmp, make=(make, 'A model'))
    camera = Camera(read_metadata(str(path), Options()))
    assert camera.ground(np.array([200 + 150j])) == pytest.approx([middle], abs=1e-6)


def test_positions_heights_and_headings_from_elsewhere(tmp_path):
    def read(options=None, **photo):
        return read_metadata(str(write_photo(tmp_path / 'a.jpg', **photo)), options or Options())

    assert read(xmp='drone-dji:GpsLatitude="52.1" drone-dji:GpsLongtitude="4.3"').position == HERE
    assert read(Options(ground_m=-5), position=HERE, gps={5: b'\0', 6: 35.0}).height_m == 40
    assert read(Options(heading_deg=70), position=HERE).angles.yaw == 70
    seattle = dict(position=(-122.35, 47.62), time='2025:06:01 12:00:00')  # 15 degrees east
    headings = [read(**seattle, gps={16: north, 17: 90.0}).angles.yaw for north in 'TM']
    assert headings == pytest.approx([90, 105], abs=0.2)
