// Four ranks of breakers. The waterline is at y = 0.
shader_type canvas_item;

uniform sampler2D noise : repeat_enable, filter_linear;
uniform float drift;
uniform vec4 zenith : source_color = vec4(0.03, 0.04, 0.13, 1.0);
uniform vec4 haze : source_color = vec4(0.1, 0.16, 0.34, 1.0);
uniform vec4 ambient : source_color = vec4(0.66, 0.78, 0.92, 1.0);

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec3 foam = mix(ambient.rgb, vec3(1.0), 0.45) * 0.92;
	vec3 deep = mix(zenith.rgb, vec3(0.02, 0.11, 0.17), 0.65);
	vec3 shallow = mix(haze.rgb, vec3(0.13, 0.38, 0.46), 0.6);
	float spray = texture(noise, place / vec2(520.0, 260.0) + vec2(drift * 0.02, drift * 0.03)).r;
	vec4 colour = vec4(foam, smoothstep(-75.0, 10.0, place.y) * spray * spray * 0.75);
	for (float rank = 0.0; rank < 4.0; rank++) {
		float x = place.x / (1.0 + rank * 0.35) + drift * (26.0 + rank * 7.0) + rank * 470.0;
		float swell = 1.0 - sqrt(pow(abs(sin(x * 0.016 + 0.7 * sin(x * 0.007))), 2.0) + 0.02);
		float heave = sin(drift * 1.1 - rank * 1.7 + x * 0.004);
		float lace = texture(noise, vec2(x / 330.0, (place.y + swell * 12.0) / 75.0 + rank * 0.3 - drift * 0.03)).r;
		float froth = texture(noise, vec2(x, place.y) / 70.0 + drift * 0.05).r;
		float depth = place.y - rank * (20.0 + rank * 6.0) + swell * (13.0 + rank * 3.0) + heave * 5.0 + (froth - 0.5) * 5.0 - 4.0;
		vec3 water = mix(shallow * (1.0 - rank * 0.17), deep, smoothstep(-4.0, 44.0, depth));
		float veins = (1.0 - smoothstep(0.01, 0.035, abs(lace - 0.5))) * (1.0 - smoothstep(4.0, 34.0, depth));
		float crest = 1.0 - smoothstep(0.0, 1.2, depth - 1.5 - swell * 7.0 - (lace - 0.5) * 20.0);
		water = mix(water, foam * (1.0 - rank * 0.1), max(crest * 0.9, veins * 0.38));
		float inside = smoothstep(-0.6, 0.6, depth);
		colour = vec4(mix(colour.rgb, water, inside), max(colour.a, inside));
	}
	COLOR = colour;
}
